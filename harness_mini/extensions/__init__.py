"""Part II: settings, memory, skills, MCP and side effects. Each is an argument of Agent."""
