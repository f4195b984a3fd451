#!/usr/bin/env bash
# Makes the pictures of the README and the docs again, from the real program.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/terminal.sh
. scripts/terminal.sh

# Replaces what the page's first fenced screen holds with what the terminal shows. Without one, the page stays as it is.
show_in() {
  sleep 1
  screen >"$scratch/screen"
  awk -v screen="$scratch/screen" '
    /^┌/ && above == "```" && !found { while ((getline line <screen) > 0) print line; skipping = found = 1 }
    /^```/ { skipping = 0 }
    !skipping { print }
    { above = $0 }
    END { exit !found || skipping }' "$1" >"$scratch/page" || {
    echo "pictures: $1 has no screen in a closed fence." >&2
    exit 1
  }
  cat "$scratch/page" >"$1"
}

launch play rpg --seed 7 --set scenario=journey
reach_first_fight
press Enter
show_in docs/rpg.md
hang_up

launch
await "The Salt Road"
screen -e >"$scratch/menu"
hang_up

launch play rpg --seed 3
reach_first_fight
show_in docs/vanguard.md
screen -e >"$scratch/fight"
hang_up

launch play rpg --seed 3 --set scenario=journey --set party=myrto+ione+damon
await "choose a relic"
press 1
await "Advice"
press a a
await "Enter menu"
screen -e >"$scratch/map"
hang_up

launch play zombie --seed 4
await "Playing"
press Space
press_until "round 13 " Right
press Right
await "round 14 "
sleep 0.5
screen -e >"$scratch/ring"
await "After round 14"
show_in docs/ring.md
scripts/screen_to_png.py docs/images/screens.png "$scratch"/{menu,map,fight,ring}
hang_up

launch play outbreak --set level=the-beekeeper
await "Before round 1"
press 1 Down Down Down
show_in docs/outbreak.md
hang_up

launch play factions --seed 1
for person in 1 2 3 4; do
  await "person $person of 4"
  press Enter
done
await "Good, before round 1"
press 1
show_in docs/factions.md
hang_up

export STOA_HOME=$scratch/home
./stoa simulate zombie --seed 1 --runs 20000 --vary cure=0..100:10 --chart docs/images/cure.png >/dev/null
./stoa simulate zombie --seed 1 --runs 20000 --set infect=5 --vary cure=0..100:10 --chart docs/images/cure-weak-bite.png >/dev/null
