"""Parsers for JSON, YAML frontmatter and Markdown that keep line numbers for diagnostics."""
