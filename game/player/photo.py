"""How a game's set-up names one of the player's pictures, and how a link shows that it is a gift."""

import re

RELEASED_NAME = "/own"  # The first release's only photo had this name. No picture file's name starts with a slash.
GIFT_PREFIX = "/gift-"
_GIFT_LINK = r"(?:^|[#\s(<\[\"']|%23)gift(?:=|%3[Dd]|%253[Dd])"


def is_own(picture: str) -> bool:
    """Tells whether a picture is one of My photos or a gift's, and so lies only on this device."""
    return picture.startswith("/")


def is_gift(picture: str) -> bool:
    return picture.startswith(GIFT_PREFIX)


def holds_gift(text: str) -> bool:
    """Tells whether a link, or a message with a link in it, is a gift's."""
    return bool(re.search(_GIFT_LINK, text))
