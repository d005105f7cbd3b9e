"""The autopilot's steps to fill a field, and the rival's wins."""

import argparse
from statistics import mean, stdev

from game.commands.autopilot import fly
from game.snake.game import Game
from game.snake.options import Options


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(prog="./build.sh bench autopilot", description=__doc__).parse_args(argv)
    for size, games in ((6, 6), 1000), ((7, 7), 1000), ((8, 7), 1000), ((10, 10), 200), ((30, 30), 20):
        flights = [fly(Game(Options(size=size), seed)) for seed in range(games)]
        steps = [flight["steps"] for flight in flights]
        print(size, sum(flight["won"] for flight in flights), mean(steps), stdev(steps) / games**0.5)
    return 0
