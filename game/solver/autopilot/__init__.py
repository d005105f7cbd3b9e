"""Snake's autopilot, which fills an open field. docs/autopilot.md explains why it cannot lose."""
