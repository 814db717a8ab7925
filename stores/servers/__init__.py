"""Private Postgres and Redis servers, for when no URLs are set."""
