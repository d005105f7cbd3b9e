"""The benchmarks. Each module has `main(argv) -> int` and prints its own figures."""
