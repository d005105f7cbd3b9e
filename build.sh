#!/usr/bin/env bash
# Sets up .venv on first use, then builds, serves, plays, tests or benchmarks. See ./build.sh --help.
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")" && pwd)
venv=$root/.venv

case ${1:-} in
  play) requirements='requirements.txt' ;;
  test | bench) requirements='requirements-test.txt' ;;
  *) requirements='requirements-build.txt' ;;
esac

find_python() {
  for python in ${PYTHON:+"$PYTHON"} python3 python3.{14,13,12,11}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null && return
  done
  echo "build.sh: Python 3.11 or newer is needed. Install it, or name it in PYTHON." >&2
  exit 1
}

if ! "$venv/bin/python" -c 'import pip' 2> /dev/null; then
  find_python
  "$python" -m venv --clear "$venv" >&2
fi

# The stamp is written last, so an interrupted install is done again.
stamp=$venv/$requirements.installed
wanted=$(cat "$root"/requirements*.txt | cksum)
if [ "$(cat "$stamp" 2> /dev/null)" != "$wanted" ]; then
  echo "Installing $requirements into .venv" >&2
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/$requirements" >&2
  echo "$wanted" > "$stamp"
fi

# The caller's folder stays current, so that paths in the arguments mean what they say; -P keeps it off sys.path.
export PYTHONPATH=$root
if [ "${1:-}" = play ]; then
  exec "$venv/bin/python" -P -m game "${@:2}"
fi
exec "$venv/bin/python" -P -m tools "$@"
