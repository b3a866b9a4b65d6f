#!/usr/bin/env bash
# Installs Python's openai and anthropic packages into .tools/python-sdks, for the full test run.
set -euo pipefail
cd "$(dirname "$0")/../../.."

packages=(openai==2.29.0 anthropic==1.4.0)
target="$PWD/.tools/python-sdks"

[ "$(cat "$target/installed" 2>/dev/null)" != "${packages[*]}" ] || exit 0

if ! command -v micromamba >/dev/null; then
  echo "The Python SDKs are installed with micromamba, which is not on PATH. Install it, and run this again." >&2
  exit 1
fi

rm -rf "$target"
micromamba create -q -y -p "$target" --override-channels -c conda-forge python=3.13 "${packages[@]}"
echo "${packages[*]}" >"$target/installed"
