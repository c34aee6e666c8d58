"""The MCP client behind `mcp_servers`: connections, and conversion of tools and results."""
