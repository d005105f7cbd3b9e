"""Snake's autopilot, which fills an open field. docs/autopilot.md explains why it cannot lose."""

from game.solver.autopilot.pilot import Pilot

__all__ = ["Pilot"]
