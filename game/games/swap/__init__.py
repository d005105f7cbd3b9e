"""Swap: drag tiles to their places."""
