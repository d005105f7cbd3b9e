"""Computer players: the puzzle solvers, and the autopilot and rival of Snake."""
