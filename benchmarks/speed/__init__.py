"""Speed and memory: one module for each row of the table in docs/benchmarks.md."""
