"""Drawing and input, with no knowledge of any one screen."""
