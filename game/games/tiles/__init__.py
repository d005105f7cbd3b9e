"""What Slide and Swap share."""
