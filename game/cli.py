"""The desktop's command line. A browser never imports it."""

import argparse
import asyncio
import os
import sys
from pathlib import Path
from typing import NoReturn

from game.commands import autopilot, solve
from game.player.links import read_link
from game.refusal import Refusal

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
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again as it exits.
        return 141


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<12}{description}" for name, (_, description) in _COMMANDS.items())
    parser = _Parser(
        prog=_NAME,
        description="Opens Tiles & Tails in a window.",
        epilog=f"commands, each with its own --help:\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("link", nargs="?", default="", metavar="LINK", help="a game's link, or just its #fragment")
    parser.add_argument("--picture", metavar="FILE", help="a photo to make the puzzle from")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="a folder of pictures to use instead of ours")
    parser.add_argument("--title", metavar="TEXT", help="a title to use instead of ours")
    parser.add_argument("--site-url", default="", metavar="URL", help="the site that shared links point to")
    return parser


def _play(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.app import App, loop
    from game.host.desktop import DesktopHost
    from game.host.events import Notice
    from game.host.native import own_site, photo

    if args.link:
        if "=" not in args.link:
            raise Refusal("“{text}” is neither a link nor a command (solve, autopilot).", text=args.link[:40])
        read_link(args.link)
    jpeg = photo.encode(photo.decode(args.picture)) if args.picture is not None else None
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
    app = App(host, args.link, [Notice("photo", jpeg)] if jpeg else [])
    try:
        asyncio.run(loop(app))
    finally:
        host.close()
    return 0
