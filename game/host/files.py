"""Where the assets lie: inside the package once installed, else beside it."""

import json
import os
from pathlib import Path

from game.site import STOCK, Site

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSTALLED = os.path.join(_PACKAGE, "assets")

ASSETS = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(os.path.dirname(_PACKAGE), "assets")


def built_site() -> Site:
    """Returns the site that the build packed for a browser."""
    file = Path(ASSETS, "site.json")
    return Site.from_json(json.loads(file.read_bytes())) if file.exists() else STOCK
