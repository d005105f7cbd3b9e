"""The command line behind build.py and build.sh."""

import argparse
import contextlib
import sys
from pathlib import Path

from game.host.native.site_settings import SiteError
from tools.project import ROOT, ToolError, folder_url

OTHER_FORMS = """other forms, each with its own --help:
  ./build.sh serve    serve the site, and rebuild it at each change
  ./build.sh play     open the desktop window
  ./build.sh add      put clean copies of your pictures into the project
  ./build.sh check    finish a game on a built site, in Chromium
  ./build.sh test     run the linters and the tests
  ./build.sh bench    run the benchmarks
  ./build.sh stages   record the solution and the par of Snake's stages
  ./build.sh fonts    cut the fonts down to the letters and icons in use"""


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def build(argv: list[str], *, and_serve: bool) -> int:
    from tools import site

    parser = argparse.ArgumentParser(
        prog="./build.sh serve" if and_serve else "./build.sh",
        description="Builds the site and serves it." if and_serve else "Builds the site, as a folder and as a zip.",
        epilog=None if and_serve else OTHER_FORMS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    default = "bundled if it is compiled or pygbag's CDN does not answer" if and_serve else "pygbag"
    parser.add_argument("--runtime", choices=site.RUNTIMES, help=f"pygbag's hosted one, or ours (default: {default})")
    parser.add_argument("--out", type=Path, default=ROOT / "build/web", metavar="DIR", help="default: build/web")
    parser.add_argument("--cdn", type=folder_url, default=site.PYGBAG_CDN, metavar="URL", help="where pygbag's lives")
    parser.add_argument("--site-url", type=folder_url, metavar="URL", help="where the site will live, for shared links")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="your own pictures; see docs/own-site.md")
    parser.add_argument("--title", metavar="TEXT", help="your own title")
    if and_serve:
        parser.add_argument("--port", type=port_number, default=8000, metavar="N", help="default: 8000")
        parser.add_argument("--lan", action="store_true", help="let a phone on this network connect")
    options = parser.parse_args(argv)

    out = options.out.resolve()
    if and_serve:
        return serve_and_rebuild(options, out)
    runtime = options.runtime or "pygbag"
    own = {"pictures": options.pictures, "title": options.title}
    site.build(out, runtime, cdn=options.cdn, site_url=options.site_url or "", **own)
    _announce(out, runtime)
    return 0


def serve_and_rebuild(options: argparse.Namespace, out: Path) -> int:
    from game.host.native import own_site
    from tools import add, live, runtime, serve

    if not options.runtime:
        options.runtime, reason = serve.choose_runtime(options.cdn)
        print(f"Using the {options.runtime} runtime: {reason}.", flush=True)
    if options.runtime == "bundled":
        runtime.folder()  # Here its progress can be seen.
    passed_on = {name: value for name, value in vars(options).items() if name not in ("port", "lan")}
    arguments = [f"--{name.replace('_', '-')}={value}" for name, value in passed_on.items() if value is not None]
    watched = [ROOT / name for name in ("main.py", "site.toml", "game", "assets", "web", add.DEFAULT_FOLDER)]
    with contextlib.suppress(SiteError):  # The build reports it.
        watched.append(own_site.read(ROOT, options.pictures).folder)
    loop = live.Live(out, watched, arguments)
    if loop.build():
        return 1
    _announce(out, options.runtime)
    serve.preview(out, options.port, options.lan, loop)
    return 0


def _announce(out: Path, runtime: str) -> None:
    from tools import output

    and_zip = f" and {out}.zip" if output.is_built_zip(Path(f"{out}.zip")) else ""
    print(f"Built {out}{and_zip} on the {runtime} runtime.")


def main(argv: list[str]) -> int:
    try:
        match argv:
            case ["test", *rest]:
                from tools import test_suite

                return test_suite.main(rest)
            case ["add", *rest]:
                from tools import add

                return add.main(rest)
            case ["check", *rest]:
                from tools import check

                return check.main(rest)
            case ["bench", *rest]:
                from tools.bench.__main__ import main as bench

                return bench(rest)
            case ["stages", *rest]:
                from tools import stages

                return stages.main(rest)
            case ["fonts", *rest]:
                from tools import fonts

                return fonts.main(rest)
            case ["serve", *rest]:
                return build(rest, and_serve=True)
            case _:
                return build(argv, and_serve=False)
    except (ToolError, SiteError, OSError) as error:
        print(f"build.sh: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
