"""The desktop's subcommands. Each module offers `configure(parser)` and `run(args)`."""
