"""Snake: its stages, its screen and its editor. The rules are in game.snake."""
