"""Every adapter to Postgres and Redis."""
