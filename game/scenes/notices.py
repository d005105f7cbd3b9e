"""Answers the notices that mean the same on every screen."""

from game.host.events import Notice
from game.refusal import Refusal
from game.scenes import routes
from game.scenes.stage import Stage
from game.ui.language import say


def attend(stage: Stage, notice: Notice) -> None:
    kind, value = notice
    if kind in ("message", "refusal"):
        stage.tell(value)
    elif kind in ("blur", "focus"):
        stage.attended = kind == "focus"
    elif kind == "asset":
        stage.pictures.arrivals += 1
    elif kind == "missing" and not value.startswith(("tables/", "thumbs/")):
        stage.tell(Refusal("A download failed. Check your connection."))
    elif notice == ("stored", "records"):
        stage.profile.refresh_records()
    elif kind == "back":
        stage.arrivals += 1
        stage.back()
    elif kind == "link":
        stage.arrivals += 1
        routes.open_link(stage, value)
    elif kind == "paste":
        _paste(stage, value)
    elif kind == "opening":
        stage.tell(say("Opening the photo…"))
    elif kind == "photo":
        stage.hush()
        routes.open_photo(stage, value)
    elif kind == "import":
        _import(stage, value)
    elif kind == "exported":
        stage.tell(say("Everything has been exported."))


def _paste(stage: Stage, text: str) -> None:
    # A shared result has its link on the last line.
    if link := next((word for word in text.split() if "game=" in word), None):
        routes.checked_link(stage, link)  # A bad paste must not close the game in play.
        routes.open_link(stage, link)
    else:
        stage.scene.paste(text)


def _import(stage: Stage, text: str) -> None:
    from game.player.transfer import read_import

    incoming = read_import(text)
    if incoming.photo:
        stage.host.image(incoming.photo.jpeg)
    stage.home()  # An open game would save itself over the imported one.
    incoming.merge_into(stage.profile)
    stage.tell(say("Your games, settings and records have been imported."))
