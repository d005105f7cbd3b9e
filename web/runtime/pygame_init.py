"""Stands in for pygame/__init__.py, which imports dozens of standard modules to serve parts that are left out."""

import sys
from typing import Any

_pygame = sys.modules[__name__]
__import__("pygame.base")  # This adds every compiled module to the package.
__import__("pygame.version")

for _module in (_pygame.base, _pygame.constants, _pygame.version):
    globals().update({name: value for name, value in vars(_module).items() if not name.startswith("_")})

__import__("pygame.cursors")  # It needs the constants.

__version__ = _pygame.base.__version__
BufferProxy = _pygame.bufferproxy.BufferProxy
Channel = _pygame.mixer.Channel
Clock = _pygame.time.Clock
Color = _pygame.color.Color
Cursor = _pygame.cursors.Cursor
Event = _pygame.event.Event
Font = _pygame.font.Font
FRect = _pygame.rect.FRect
Joystick = _pygame.joystick.Joystick
Mask = _pygame.mask.Mask
Rect = _pygame.rect.Rect
Sound = _pygame.mixer.Sound
Surface = _pygame.surface.Surface
Vector2 = _pygame.math.Vector2
Vector3 = _pygame.math.Vector3


def __getattr__(name: str) -> Any:
    """These are packed only for a game that names them."""
    if name not in ("locals", "sprite", "sysfont", "typing"):
        raise AttributeError(f"module 'pygame' has no attribute {name!r}")
    return __import__(f"pygame.{name}", fromlist=["*"])


def _system_font(*arguments: Any, **options: Any) -> Any:
    import pygame.sysfont

    return pygame.sysfont.SysFont(*arguments, **options)  # type: ignore[no-untyped-call]


_pygame.font.SysFont = _system_font
