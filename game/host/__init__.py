"""What the game needs from the machine it runs on."""
