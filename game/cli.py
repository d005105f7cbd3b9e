"""The desktop's command line. A browser never imports it."""

import argparse
import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.commands import autopilot, solve
from game.refusal import Refusal, excerpt

_NAME = "tiles-and-tails"
_COMMANDS = {
    "solve": (solve, "Solves a Slide or Swap board."),
    "autopilot": (autopilot, "Lets the autopilot play Snake, with no window."),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{_NAME}: {' '.join(message.split())}\n")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if words[:1] == ["--json"]:
        words = [*words[1:2], "--json", *words[2:]]
    try:
        if words and words[0] in _COMMANDS:
            command, description = _COMMANDS[words[0]]
            parser = _Parser(prog=f"{_NAME} {words[0]}", description=description)
            command.configure(parser)
            return int(command.run(parser.parse_args(words[1:])))
        return _play(_window_parser().parse_args(words))
    except Refusal as refusal:
        print(f"{_NAME}: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<12}{description}" for name, (_, description) in _COMMANDS.items())
    parser = _Parser(
        prog=_NAME,
        description="Opens Tiles & Tails in a window.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "link",
        nargs="?",
        default="",
        metavar="LINK",
        help="a link or just its #fragment; or the file of a gift, photo or save",
    )
    parser.add_argument("--picture", metavar="FILE", help="a photo to make the puzzle from")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="a folder of pictures to use instead of ours")
    parser.add_argument("--title", metavar="TEXT", help="a title to use instead of ours")
    parser.add_argument("--site-url", default="", metavar="URL", help="the site that shared links point to")
    return parser


def _check_before_opening(link: str, files: Sequence[object]) -> None:
    """Checks the arguments before a window opens, so that bad input gets one line and exit status 2."""
    from game import catalogue
    from game.host.events import GiftPicked
    from game.player.addresses import read_game_link
    from game.player.gift import read_gift
    from game.player.photo import holds_gift
    from game.site import STOCK

    for file in files:
        if isinstance(file, GiftPicked):
            read_gift(file.text)
    if holds_gift(link):
        read_gift(link)
    elif "=" in link or "%3D" in link:
        read_game_link(link, catalogue.specs(STOCK))
    elif link:
        raise Refusal("“{text}” is neither a link nor a command (solve, autopilot) nor a file.", text=excerpt(link, 40))


def _play(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.app import App, loop
    from game.host.desktop import DesktopHost
    from game.host.native import errands, own_site

    is_file = os.path.isfile(args.link)
    first_events = [errands.read_file(args.link)] if is_file else []
    link = "" if is_file else args.link
    if args.picture is not None:
        first_events.append(errands.read_file(args.picture))
    _check_before_opening(link, first_events)
    try:
        chosen = own_site.read(pictures=args.pictures, title=args.title)
        host = DesktopHost(args.site_url.partition("#")[0], chosen=chosen)
    except own_site.SiteError as error:
        print(f"{_NAME}: {error}", file=sys.stderr)
        return 2
    except pygame.error as error:
        raise Refusal("No window could be opened: {cause}", cause=error) from None
    for warning in chosen.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    app = App(host, link, first_events)
    try:
        asyncio.run(loop(app))
    finally:
        host.close()
    return 0
