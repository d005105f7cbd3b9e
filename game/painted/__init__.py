"""Scenes that are painted by rule from their number, so they cost no download and are sharp at any size."""
