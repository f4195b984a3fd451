# shellcheck shell=bash
# Drives ./stoa in a tmux terminal of 80 by 24 with a home of its own. Source it from the checkout's root.

scratch=$(mktemp -d)
terminal() { tmux -u -f /dev/null -S "$scratch/socket" "$@"; }

# The pause lets Stoa save and end.
hang_up() {
  terminal kill-server 2>/dev/null || true
  sleep 1
}
trap 'hang_up; rm -rf "$scratch"' EXIT

open_terminal() {
  terminal new-session -d -x 80 -y 24 env LC_ALL=C.UTF-8 STOA_HOME="$scratch/home" \
    sh -c '"$@"; echo "Ended with $?."; exec cat' sh "$@"
}

launch() {
  ./stoa --version >/dev/null
  open_terminal ./stoa "$@"
}

screen() { terminal capture-pane -p "$@"; }

shows() { [[ $(screen) == *"$1"* ]]; }

differs_from() { [[ $(screen -e) != "$1" ]]; }

# eventually WHAT COMMAND...: waits a minute for the command to succeed.
eventually() {
  for _ in $(seq 600); do
    "${@:2}" && return
    sleep 0.1
  done
  printf 'The screen never %s:\n%s\n' "$1" "$(screen)" >&2
  exit 1
}

await() { eventually "showed \"$1\"" shows "$1"; }

# Waits until nothing has been drawn for 0.3 s. A screen that keeps moving gets three seconds.
settle() {
  local before
  for _ in $(seq 10); do
    before=$(screen -e)
    sleep 0.3
    differs_from "$before" || return 0
  done
}

# Sends a key, which must change the screen, and waits until it has.
send() {
  local before
  before=$(screen -e)
  terminal send-keys "$1"
  eventually "answered the key $1" differs_from "$before"
}

# Stoa takes keys that it reads together for a held key or a paste, and ignores them. On a busy machine no fixed
# pause keeps them apart, so each key waits until the one before it has been drawn.
press() {
  for key in "$@"; do
    settle
    send "$key"
  done
}

# press_until TEXT KEY: repeats the key until the screen shows the text.
press_until() {
  for _ in $(seq 100); do
    settle
    shows "$1" && return
    send "$2"
  done
  await "$1"
}

# From the party screen of the journey or Vanguard to the first fight, armed as the trader advises.
reach_first_fight() {
  await "Recommended party"
  press Enter
  await "choose a relic"
  press 1
  await "Advice"
  press a a
  await "Enter menu"
  press_until "f Fight" x
  press f
  await "round 1"
}

# Wins a fight, leaves, goes on from the save, and watches a ring to its end.
play_both_games() {
  launch play rpg --seed 7 --set scenario=journey
  reach_first_fight
  press_until "The fight is won" Enter
  press q
  await "Ended with 0."
  hang_up

  launch
  await "Continue"
  press Enter
  await "The fight is won"
  press q
  await "Good, Bad and Zombie"
  press 2
  await "Odds for these settings"
  press Enter
  await "in the ring"
  press '>'
  await "Survivors"
  press q
  await "q quit"
  press q
  await "Ended with 0."
}
