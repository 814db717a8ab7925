"""The routes under /api/v1. Each acts for the caller whom the gate let in, and for nobody else."""
