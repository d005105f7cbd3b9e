"""Where the project lies, and what its tools share."""

import argparse
import ssl
import subprocess
import urllib.parse
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"


class ToolError(Exception):
    """A failure that the user can act on. It is shown without a traceback."""


def run_quietly(purpose: str, *command: str | Path, **options: Any) -> str:
    """Runs a command and returns what it printed. Only a failure shows it."""
    try:
        result = subprocess.run(command, capture_output=True, text=True, errors="replace", **options)
    except OSError as error:
        raise ToolError(f"could not {purpose}: {error}") from error
    if result.returncode:
        raise ToolError(f"could not {purpose}:\n{(result.stdout + result.stderr).strip()[-3000:]}")
    return str(result.stdout)


def system_certificates() -> ssl.SSLContext:
    """Trusts what the system trusts. The Python from python.org for macOS has no certificates of its own."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def folder_url(text: str) -> str:
    url = urllib.parse.urlsplit(text)
    if url.scheme not in ("http", "https") or not url.netloc or any(mark in text for mark in "?#\"'<>\\ "):
        raise argparse.ArgumentTypeError(f"{text} is not the http or https address of a folder")
    return text.removesuffix("index.html").rstrip("/") + "/"
