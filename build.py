"""Sets up .venv on first use, then runs the form that was asked for. See `python build.py --help`."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = {
    "play": "requirements.txt",
    "check": "requirements-check.txt",
    "test": "requirements-test.txt",
    "bench": "requirements-test.txt",
    "fonts": "requirements-test.txt",
}


def prepare(requirements: str) -> None:
    if not PYTHON.exists() or subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    # The stamp is written last, so an interrupted install is done again.
    stamp = VENV / f"{requirements}.sha256"
    wanted = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(ROOT.glob("requirements*.txt")))).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {requirements} into .venv", file=sys.stderr, flush=True)
        options = ("--quiet", "--disable-pip-version-check", "-r", str(ROOT / requirements))
        subprocess.run([PYTHON, "-I", "-m", "pip", "install", *options], stdout=sys.stderr, check=True)
        stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  This file is the one that an older Python may be given.
        sys.exit("build.py: Python 3.11 or newer is needed.")
    form = arguments[0] if arguments else ""
    try:
        prepare(REQUIREMENTS.get(form, "requirements-build.txt"))
    except subprocess.CalledProcessError:
        sys.exit("build.py: could not set up .venv. It needs Python's venv module, and PyPI the first time.")

    # The caller's folder stays current, so that paths in the arguments mean what they say; -P keeps it off sys.path.
    program = ["game", *arguments[1:]] if form == "play" else ["tools", *arguments]
    command = [str(PYTHON), "-P", "-m", *program]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    if os.name != "nt":
        os.execve(PYTHON, command, environment)
    # Windows cannot replace a process. Ctrl+C reaches the child by itself.
    with subprocess.Popen(command, env=environment) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
