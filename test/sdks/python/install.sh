#!/usr/bin/env bash
# Installs Python's openai and anthropic packages into .tools/python-sdks, for the full test run.
set -euo pipefail
cd "$(dirname "$0")/../../.."

packages=(openai==2.29.0 anthropic==1.4.0)
target="$PWD/.tools/python-sdks"

[ "$(cat "$target/installed" 2>/dev/null)" != "${packages[*]}" ] || exit 0
rm -rf "$target"

if command -v micromamba >/dev/null; then
  micromamba create -q -y -p "$target" --override-channels -c conda-forge python=3.13 "${packages[@]}"
elif python3 -m venv "$target"; then
  "$target/bin/pip" install -q --disable-pip-version-check "${packages[@]}"
else
  echo "The Python SDKs' tests need micromamba, or python3 with its venv module. Install one, and run this again." >&2
  exit 1
fi
echo "${packages[*]}" >"$target/installed"
