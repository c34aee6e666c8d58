"""Event rows, the theme, escaping and HTML, shared by the CLI, the reports and the course."""
