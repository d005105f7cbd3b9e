"""The screens of Snake."""
