"""The rules of Snake."""
