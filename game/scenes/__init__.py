"""The screens: each turns gestures into moves and draws states."""
