"""Makes the bundled runtime from the recipe in web/runtime: a slow compile, and then a quick snapshot and split."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from tools import cache, runtime_sources
from tools.project import WEB, ToolError, run_quietly

RECIPE = WEB / "runtime"
# The compiler reads only these files of the recipe, so a change to any other needs no compile.
_COMPILED_FROM = ("Makefile", "*.c", "*.h", "edits.py", "notice.txt", "sources.txt", "toolchain.txt")


def recipe_files() -> list[Path]:
    return sorted(file for file in RECIPE.iterdir() if file.is_file() and not file.name.startswith("."))


def cache_name() -> str:
    return f"runtime-{_digest(recipe_files())}"


def compiled_name() -> str:
    return f"compiled-{_digest(file for file in recipe_files() if any(map(file.match, _COMPILED_FROM)))}"


def _digest(files: Iterable[Path]) -> str:
    return cache.digest(*(file.name.encode() + file.read_bytes() for file in files))


def is_cached() -> bool:
    return cache.has(cache_name())


def obstacle() -> str | None:
    """Why this machine cannot compile the runtime, if it cannot."""
    system, processor = platform.system(), platform.machine()
    if system == "Darwin" or (system, processor) == ("Linux", "x86_64"):
        return None
    return f"the bundled runtime compiles on x86-64 Linux and on macOS, and this is {system} on {processor}"


def folder() -> Path:
    """The folder holds what snapshot.mk leaves in out/, and in python/ the Python that writes bytecode."""
    if not is_cached() and (cause := obstacle()):
        raise ToolError(
            f"{cause}. Leave out --runtime to build for pygbag's runtime, which needs no compiler, or let the Pages "
            "workflow build the bundled one."
        )
    if not (is_cached() or cache.has(compiled_name())):
        _announce(
            f"The bundled runtime is being compiled into {cache.folder()}. That happens once: "
            "it downloads about 440 MB and takes about five minutes."
        )
    return cache.entry(cache_name(), _snapshot)


def sources() -> list[runtime_sources.Source]:
    return [runtime_sources.Source(*line.split()) for line in runtime_sources.listed(RECIPE / "sources.txt")]


def _toolchain() -> Path:
    packages = runtime_sources.listed(RECIPE / "toolchain.txt")
    name = "toolchain-" + cache.digest(*map(str.encode, packages))
    return cache.entry(name, lambda path: runtime_sources.install(packages, path))


def _snapshot(result: Path) -> None:
    compiled = cache.entry(compiled_name(), _compile)
    _announce("Taking the runtime's snapshot")
    # The runtime keeps a Python of its own, so that the much larger toolchain may be deleted.
    packages = runtime_sources.listed(RECIPE / "toolchain.txt")
    runtime_sources.install([package for package in packages if package.startswith("python ")], result / "python")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _copy_recipe(work)
        (work / "compiled").symlink_to(compiled)
        run_quietly("take the runtime's snapshot", *_make_command("snapshot.mk"), cwd=work, env=_environment(work))
        shutil.copytree(work / "out", result, dirs_exist_ok=True)


def _compile(result: Path) -> None:
    _announce("[1/3] Installing the compiler")
    _toolchain()
    _announce("[2/3] Fetching the sources")
    work = cache.entry(result.name.replace("compiled", "work"), _unpack)
    _announce("[3/3] Compiling")
    _make(work)
    shutil.copytree(work / "out", result, dirs_exist_ok=True)
    shutil.rmtree(work)


def _copy_recipe(work: Path) -> None:
    """A copy keeps the checkout's path, which may hold spaces, away from make."""
    (work / "recipe").mkdir()
    for file in recipe_files():
        shutil.copy(file, work / "recipe")


def _unpack(work: Path) -> None:
    _copy_recipe(work)
    (work / "src").mkdir()
    for source in sources():
        shutil.unpack_archive(runtime_sources.fetch(source), work / "src")


def _environment(work: Path) -> dict[str, str]:
    """Another Emscripten's settings, or flags meant for this machine's compiler, must not reach ours."""
    path = f"{_toolchain() / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return {"PATH": path, "CONDA_PREFIX": str(_toolchain()), "HOME": str(work), "LC_ALL": "C"}


def _make_command(file: str) -> list[str]:
    return [str(_toolchain() / "bin/make"), "--silent", f"--file=recipe/{file}", f"--jobs={os.cpu_count() or 1}"]


def _make(work: Path) -> None:
    make, environment = _make_command("Makefile"), _environment(work)
    plan = run_quietly("plan the runtime's build", *make, "--dry-run", cwd=work, env=environment)
    problems = []
    with (
        subprocess.Popen(
            make,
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
