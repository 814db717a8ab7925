"""Ordering exactly once over the Agentic Commerce Protocol."""
