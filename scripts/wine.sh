#!/usr/bin/env bash
# Tries the launchers for Windows and the full screen under Wine. Run it after `mvn package`.
# usage: wine.sh JDK    the folder of a JDK for Windows, with bin/java.exe in it
set -euo pipefail
[ -f "${1:-}/bin/java.exe" ] || { echo "usage: wine.sh JDK, the folder that has bin/java.exe" >&2; exit 2; }
jdk=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
# shellcheck source=scripts/terminal.sh
. scripts/terminal.sh

export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'hang_up; wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver -p
{ wine wineboot -i && wine winecfg -v win10; } >/dev/null 2>&1

on_windows() { printf 'Z:%s' "${1//\//\\}"; }

home="$scratch/Zoë's games"
mkdir -p "$scratch/Program Files (x86)" "$home/plugins"
unzip -q app/target/stoa-*.zip -d "$scratch/Program Files (x86)"
release=$(echo "$scratch/Program Files (x86)"/stoa-*)

# Wine would pass on TERM and LANG, which Windows does not have.
windows=(env -u TERM -u LANG JAVA_HOME="$(on_windows "$jdk")" STOA_HOME="$(on_windows "$home")"
  STOA_CACHE="$(on_windows "$home/cache")" wine cmd /c)

launch() { open_terminal "${windows[@]}" call "$(on_windows "$release/bin/stoa.cmd")" "$@"; }

# expect TEXT LINE: runs a line of cmd in the scratch folder. Java under Wine cannot use a Unix pipe, so files serve.
# Wine's desktop may hold on to them, so each line gets new ones.
expect() {
  rm -f "$scratch"/{out,err}
  printf '@%s >out 2>err\r\n' "$2" >"$scratch/line.cmd"
  (cd "$scratch" && "${windows[@]}" line.cmd </dev/null >wine.log 2>&1) || echo "Status $?." >>"$scratch/wine.log"
  if ! grep -qF -- "$1" "$scratch/out" || [ -s "$scratch/err" ]; then
    printf 'wine: "%s" did not print just "%s":\n%s\n' "$2" "$1" "$(tail -n 5 "$scratch"/{out,err,wine.log})" >&2
    exit 1
  fi
}

stoa="call \"$(on_windows "$release/bin/stoa.cmd")\""
expect "$(./stoa run zombie --seed 1)" "$stoa run zombie --seed 1"
printf 'round\r\nround\r\n' >"$scratch/moves"
expect '"turn":2' "$stoa play zombie --seed 1 --json <moves"

expect "Outcome: " "set STOA_HOME=& set stoa_home=lower& $stoa play zombie --plain --save mine --seed 1 --set size=1 <moves"
test -f "$scratch/lower/saves/mine.json"

# A save that is resumed in other letter case keeps its recording.
expect '"turn":2' "$stoa play zombie --seed 1 --json --save mygame --record mygame.jsonl <moves"
expect '"turn":4' "$stoa resume MyGame --json <moves"
expect "all 4 turns" "$stoa replay mygame.jsonl --verify"

expect "stoa check" "$stoa new pack \"my packs\\a&b\" --mode zombie"
expect "No problems" "$stoa $(sed -n 's/^Check it: *stoa \(.*\)\r/\1/p' "$scratch/out")"

STOA_OPTS="-Xshare:on -Xlog:cds" expect 'games\cache\java-' "$stoa --version"
export STOA_OPTS=-XX:+PrintCommandLineFlags
expect "+UseSerialGC" "$stoa --version"
expect "MaxNewSize" "$stoa --version"
expect "10 runs" "$stoa simulate zombie --seed 1 --runs 10"
if grep -q MaxNewSize "$scratch/out"; then
  echo "wine: simulate got the small heap of play." >&2
  exit 1
fi
STOA_OPTS="$STOA_OPTS -XX:+UseParallelGC" expect "+UseParallelGC" "$stoa --version"
unset STOA_OPTS

# A checkout that is built runs, and one that has changed asks for Maven. The file named cache spares a second archive.
mkdir -p "$scratch/my checkout/app/"{src,target}
cp stoa.cmd "$scratch/my checkout"
cp -R app/src/dist "$scratch/my checkout/app/src"
cp -R app/target/stoa "$scratch/my checkout/app/target"
touch "$scratch/my checkout/app/target/"{cache,stoa/VERSION}
expect "$(./stoa --version)" 'call "my checkout\stoa.cmd" --version'
touch "$scratch/my checkout/pom.xml"
printf '@call "my checkout\\stoa.cmd" 2>&1\r\n' >"$scratch/changed.cmd"
expect "needs Maven" "call changed.cmd"

# Plain mode writes Unicode to the console, whose code page stays as it was.
mkdir "$scratch/greek"
echo '{"format": 1, "id": "greek", "name": "Greek", "mode": "Στοά"}' >"$scratch/greek/pack.json"
launch check "$(on_windows "$scratch/greek")"
await "Στοά"
await "Ended with 1."
hang_up

play_both_games
hang_up
test -f "$home/saves/rpg-1.json"
expect "Verified" "$stoa replay rpg-1 --verify"

cp app/src/test/resources/released/1.0.0/jars/diver.jar "$home/plugins"
expect "Outcome: " "$stoa run diver --seed 1"
launch play diver --seed 1
await "? help"
terminal set-buffer "quite a paste"
terminal paste-buffer
sleep 1
press '?'
await "┌ Help"
press Escape q
await "Ended with 0."
echo "Stoa works under Wine."
