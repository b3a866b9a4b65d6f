#!/usr/bin/env bash
# Installs the agents that these tests run. They take about 800 MB, so they are no dependency of the workspace.
set -euo pipefail
cd "$(dirname "$0")/../.."

npm install --prefix .tools/agents --save-exact --ignore-scripts --no-audit --no-fund \
  @openai/codex@0.177.4 opencode-ai@1.19.5
