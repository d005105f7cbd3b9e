"""Tiles & Tails: Slide, Swap and Snake."""
