"""Runs one benchmark, or all of them in turn."""

import argparse
import importlib
import sys

NAMES = ("load", "frames", "scenes", "jigsaw", "saves", "solver", "hints", "snake", "autopilot", "gifts")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench", description="Runs the benchmarks.")
    parser.add_argument("name", nargs="?", choices=NAMES, help="only this one (default: all)")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for that benchmark; try NAME --help")
    options = parser.parse_args(argv)
    statuses = []
    for name in [options.name] if options.name else NAMES:
        if not options.name:
            print(f"\n== {name}", flush=True)
        statuses.append(int(importlib.import_module(f"tools.bench.{name}").main(options.arguments)))
    return max(statuses)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
