"""Stands in for pygame/__init__.py, which imports dozens of standard modules to serve parts that are left out."""

import sys

_pygame = sys.modules[__name__]
__import__("pygame.base")  # This adds every compiled module to the package.
__import__("pygame.version")

for _module in (_pygame.base, _pygame.constants, _pygame.version):
    globals().update({name: value for name, value in vars(_module).items() if not name.startswith("_")})

__import__("pygame.cursors")  # It needs the constants.

Color = _pygame.color.Color
Cursor = _pygame.cursors.Cursor
Event = _pygame.event.Event
Font = _pygame.font.Font
FRect = _pygame.rect.FRect
Joystick = _pygame.joystick.Joystick
Rect = _pygame.rect.Rect
Sound = _pygame.mixer.Sound
Surface = _pygame.surface.Surface
