"""Compiles the bundled runtime from the recipe in web/runtime, once for each version of the recipe."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from tools import cache, runtime_sources
from tools.project import WEB, ToolError, run_quietly

RECIPE = WEB / "runtime"


def recipe_files() -> list[Path]:
    return sorted(file for file in RECIPE.iterdir() if file.is_file() and not file.name.startswith("."))


def cache_name() -> str:
    return "runtime-" + cache.digest(*(file.name.encode() + file.read_bytes() for file in recipe_files()))


def is_cached() -> bool:
    return cache.has(cache_name())


def obstacle() -> str | None:
    """Why this machine cannot compile the runtime, if it cannot."""
    system, processor = platform.system(), platform.machine()
    if system == "Darwin" or (system, processor) == ("Linux", "x86_64"):
        return None
    return f"the bundled runtime compiles on x86-64 Linux and on macOS, and this is {system} on {processor}"


def folder() -> Path:
    """Holds what the Makefile leaves in out/, and in python/ the Python that writes bytecode."""
    if not is_cached() and (cause := obstacle()):
        raise ToolError(
            f"{cause}. Leave out --runtime to build for pygbag's runtime, which needs no compiler, or let the Pages "
            "workflow build the bundled one."
        )
    if not is_cached():
        _announce(
            f"The bundled runtime is being compiled into {cache.folder()}. That happens once: "
            "it downloads about 440 MB and takes about five minutes."
        )
    return cache.entry(cache_name(), _compile)


def sources() -> list[runtime_sources.Source]:
    return [runtime_sources.Source(*line.split()) for line in runtime_sources.listed(RECIPE / "sources.txt")]


def _compile(result: Path) -> None:
    packages = runtime_sources.listed(RECIPE / "toolchain.txt")
    _announce("[1/3] Installing the compiler")
    toolchain = cache.entry(
        "toolchain-" + cache.digest(*map(str.encode, packages)), lambda path: runtime_sources.install(packages, path)
    )
    # The runtime keeps a Python of its own, so that the much larger toolchain may be deleted.
    runtime_sources.install([package for package in packages if package.startswith("python ")], result / "python")
    _announce("[2/3] Fetching the sources")
    work = cache.entry(result.name.replace("runtime", "work"), _unpack)
    _announce("[3/3] Compiling")
    _make(work, toolchain)
    shutil.copytree(work / "out", result, dirs_exist_ok=True)
    shutil.rmtree(work)


def _unpack(work: Path) -> None:
    # A copy of the recipe keeps the checkout's path, which may hold spaces, away from make.
    (work / "recipe").mkdir()
    for file in recipe_files():
        shutil.copy(file, work / "recipe")
    (work / "src").mkdir()
    for source in sources():
        shutil.unpack_archive(runtime_sources.fetch(source), work / "src")


def _make(work: Path, toolchain: Path) -> None:
    path = f"{toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}"
    # Another Emscripten's settings, or flags meant for this machine's compiler, must not reach ours.
    environment = {"PATH": path, "CONDA_PREFIX": str(toolchain), "HOME": str(work), "LC_ALL": "C"}
    make = (str(toolchain / "bin/make"), "--silent", "--file=recipe/Makefile")
    plan = run_quietly("plan the runtime's build", *make, "--dry-run", cwd=work, env=environment)
    problems = []
    with (
        subprocess.Popen(
            [*make, f"--jobs={os.cpu_count() or 1}"],
            cwd=work,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process,
        tqdm(total=plan.count("echo built"), unit="file", mininterval=0.2 if sys.stderr.isatty() else 20) as progress,
    ):
        for line in process.stdout or ():
            if line.startswith("built "):
                progress.update()
            elif line == "linking\n":
                progress.set_postfix_str("linking")
            else:
                problems.append(line)
    if process.returncode:
        raise ToolError(f"the runtime did not compile in {work}:\n{''.join(problems[-40:])}")


def _announce(step: str) -> None:
    print(step, file=sys.stderr)
