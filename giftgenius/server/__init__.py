"""The graph on LangGraph servers: `langgraph dev` for Studio, and Aegra for a cluster."""
