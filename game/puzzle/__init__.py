"""The rules of Slide and Swap."""
