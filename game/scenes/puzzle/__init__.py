"""The screens of Slide and Swap."""
