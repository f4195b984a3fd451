#!/usr/bin/env bash
# Freezes what this version stores: for each game, a save in mid-play with its recording, and a pack.
set -euo pipefail
cd "$(dirname "$0")/.."
STOA_HOME=$(mktemp -d)
export STOA_HOME
trap 'rm -rf "$STOA_HOME"' EXIT
fixtures=app/src/test/resources/released/$(./stoa --version | cut -d' ' -f2)
mkdir -p "$fixtures/packs"

# freeze NAME TURNS ARGS...: records a bot's game, and saves it after some of its turns.
freeze() {
  local name=$1 turns=$2
  shift 2
  ./stoa run "$@" --max-turns $((turns + 40)) --record "$fixtures/$name.jsonl" >/dev/null
  sed -n "2,$((turns + 1))s/.*\"action\":\"\([^\"]*\)\".*/\1/p" "$fixtures/$name.jsonl" |
    ./stoa play "$@" --json --save "$name" >/dev/null
  cp "$STOA_HOME/saves/$name.json" "$fixtures"
}

freeze ring 12 zombie --seed 1 --set size=12 --plugin examples/ring-pack
freeze ring-glibc 5 zombie --seed 999 --set size=6 --set dice=glibc
freeze classic 60 rpg --seed 1 --set scenario=classic
freeze campaign 120 rpg --seed 1
for manifest in examples/*/pack.json; do
  cp -R "$(dirname "$manifest")" "$fixtures/packs"
done
