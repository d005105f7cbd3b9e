"""A picture as people with each kind of colour blindness see it."""

import pygame
from PIL import Image

# Rough linear stand-ins for each kind at its most severe, as rows of red, green and blue.
KINDS = {
    "usual": (1, 0, 0, 0, 1, 0, 0, 0, 1),
    "protanopia": (0.15, 1.05, -0.20, 0.11, 0.79, 0.10, 0.00, -0.05, 1.05),
    "deuteranopia": (0.37, 0.86, -0.23, 0.28, 0.67, 0.05, -0.01, 0.04, 0.97),
    "tritanopia": (1.26, -0.08, -0.18, -0.08, 0.93, 0.15, 0.00, 0.69, 0.30),
    "no colour": (0.21, 0.72, 0.07) * 3,
}


def seen_with(kind, surface):
    rows = KINDS[kind]
    matrix = (*rows[:3], 0, *rows[3:6], 0, *rows[6:], 0)
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB")).convert("RGB", matrix)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
