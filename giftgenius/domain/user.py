"""Light enough for the command line to import before it prints its help."""

LOCAL_USER = "local"
"""Who is shopping when one developer runs the agent and does not say."""
