#!/usr/bin/env bash
# Finds a Python that is new enough, and runs build.py with it. See ./build.sh --help.
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)

for python in ${PYTHON:+"$PYTHON"} python3 python3.{14,13,12,11}; do
  if "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null; then
    exec "$python" -I "$root/build.py" "$@"
  fi
done
echo "build.sh: Python 3.11 or newer is needed. Install it, or name it in PYTHON." >&2
exit 1
