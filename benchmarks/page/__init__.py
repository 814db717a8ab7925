"""docs/benchmarks.md, from the files in benchmarks/results/."""
