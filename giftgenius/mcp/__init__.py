"""The journey and the memory as MCP tools."""
