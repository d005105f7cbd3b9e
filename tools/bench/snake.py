"""The longest frame while a saved run of 500,000 steps is resumed, left and recorded, over a bare fill and flip."""

import argparse
import statistics

from playwright.sync_api import Page

from tools.bench.frames import opened_bench
from tools.bench.snake_runs import circling_run, script_to_store

_LONG_STEPS, _SHORT_STEPS = 500_000, 1000


def _longest_frames(page: Page, steps: int) -> dict[str, float]:
    longest_ms = {}

    def measure(name: str, script: str, condition: str) -> None:
        page.evaluate(f"() => {{ probe.frames = []; {script} }}")
        page.wait_for_function(f"(s => {condition})(gameHost.state)", timeout=600_000, polling=200)
        page.wait_for_timeout(400)
        longest_ms[name] = page.evaluate("probe.frames.reduce((most, frame) => Math.max(most, frame.ms), 0)")

    other, own = "location.hash = 'game=snake&seed=1'", "location.hash = 'game=snake'"
    is_other = "s.scene === 'snake' && s.status === 'ready'"
    measure("(the first game's code)", other, is_other)
    measure("opening it", own, "s.status === 'paused'")
    measure("leaving it half restored", other, is_other)
    measure("resuming it", own, f"s.status === 'paused' && s.steps === {steps}")
    measure("playing on and saving", "probe.key('p')", f"s.steps > {steps + 60}")
    measure("leaving it", other, is_other)
    measure("resuming it again", own, f"s.status === 'paused' && s.steps > {steps + 60} && s.restoring === null")
    for control in "more", "finish":
        page.wait_for_timeout(500)
        page.evaluate("probe.frames = []")
        x, y, width, height = page.evaluate(f"gameHost.state.controls.{control}")
        page.touchscreen.tap(x + width / 2, y + height / 2)
    page.wait_for_function("gameHost.state.status === 'lost'")
    longest_ms["recording it"] = page.evaluate("Math.max(...probe.frames.map(frame => frame.ms))")
    return longest_ms


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench snake", description=__doc__)
    parser.add_argument("--steps", type=int, default=_LONG_STEPS, help=f"of the long run (default: {_LONG_STEPS})")
    options = parser.parse_args(argv)
    if options.steps < 1:
        parser.error("--steps must be at least 1")
    with opened_bench() as bench:
        longest_ms = {}
        bare_ms = statistics.median(statistics.mean(bench.bare()) for _ in range(3))
        for steps in options.steps, _SHORT_STEPS:
            with bench.page("game/", script_to_store(circling_run(steps))) as page:
                page.wait_for_timeout(1500)
                longest_ms[steps] = _longest_frames(page, steps)
        print(f"Chromium {bench.version}. A bare fill and flip takes {bare_ms:.2f} ms.")
    print(f"{'The longest frame while':26}{f'{options.steps:,} steps':>20}{f'{_SHORT_STEPS:,} steps':>20}")
    for name in longest_ms[_SHORT_STEPS]:
        times_ms = longest_ms[options.steps][name], longest_ms[_SHORT_STEPS][name]
        print(f"{name:26}" + "".join(f"{ms / bare_ms:10.1f} ({ms:4.0f} ms)" for ms in times_ms))
    return 0
