#!/usr/bin/env python3
"""Measures the figures of bots in docs/performance.md. It needs a checkout after `mvn package`.

usage: bots.py [reversi|five|class|new|program|think ...]
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmark import ROOT, STOA, in_turn, seconds

REVERSI = str(ROOT / "examples/reversi/target/reversi.jar")
FIRST = 'import sys\nfor line in sys.stdin:\n    if \'"outcome":null\' in line:\n        print(line.split(\'"id":"\', 1)[1].split(\'"\', 1)[0], flush=True)\n'


def stoa(*words):
    return subprocess.run([STOA, *map(str, words)], check=True, stdout=subprocess.PIPE, text=True).stdout


def build(scratch, name, service):
    """Compiles one class of the benchmarks to a folder that --plugin takes."""
    classes = scratch / name
    subprocess.run(["javac", "-d", classes, "-cp", ROOT / "app/target/stoa/lib/*", ROOT / f"app/src/bench/java/dev/stoa/app/bench/{name}.java"], check=True)
    (classes / "META-INF/services").mkdir(parents=True)
    (classes / f"META-INF/services/dev.stoa.api.mode.{service}").write_text("dev.stoa.app.bench." + name)
    return classes


def duel(mode, plugin, bot, other):
    standings = json.loads(stoa("tournament", mode, bot, other, "--plugin", plugin, "--games", 200, "--seed", 1, "--move-time", 60_000, "--format", "json"))["standings"]
    row = next(row for row in standings if row["bot"] == bot)
    print(f"{mode}: {bot} against {other}: {row['wins']} won, {row['draws']} drawn, {row['losses']} lost")


def reversi(scratch):
    def cost(bot):
        return lambda: seconds([STOA, "simulate", "reversi", "--plugin", REVERSI, "--seed", "1", "--runs", "30", "--threads", "1", "--bot", bot])

    mcts, search = in_turn(1, cost("mcts:50"), cost("search:150"))
    print(f"a game of search:150 takes {search / mcts:.2f} times one of mcts:50")
    duel("reversi", REVERSI, "search:150", "mcts:50")


def five(scratch):
    duel("five", build(scratch, "Five", "GameMode"), "search:300", "mcts:300")


def classroom(scratch):
    bots = [f"student{number}" for number in range(38)] + ["loops", "throws"]
    plugin = build(scratch, "Classroom", "ModeExtension")
    began = time.perf_counter()
    report = json.loads(stoa("tournament", "reversi", *bots, "--plugin", REVERSI, "--plugin", plugin, "--games", 2, "--move-time", 200, "--seed", 1, "--format", "json"))
    forfeits = {row["bot"]: row["forfeits"] for row in report["standings"] if row["forfeits"]}
    print(f"40 bots, {report['games']} games: {time.perf_counter() - began:.0f} s; forfeits {forfeits}")


def new(scratch):
    def learn(games):
        return lambda: seconds([sys.executable, ROOT / "examples/python-bot/learn.py", STOA, str(games)])

    few, many = in_turn(3, learn(5), learn(10_005))
    print(f"learn.py: {10_000 / (many - few):,.0f} games a second through :new, and {1 / few:.1f} with a process for each")


def program(scratch):
    """The ring has one action, so the games with and without the program are the same."""
    bot = scratch / "first.py"
    bot.write_text(FIRST)
    work = [STOA, "simulate", "zombie", "--seed", "1", "--threads", "1", "--set", "size=10", "--runs", "10000"]
    moves = 10_000 * json.loads(stoa(*work[1:], "--format", "json"))["cells"][0]["metrics"]["rounds"]["mean"]
    line = subprocess.run([STOA, "play", "zombie", "--json", "--brief", "--seed", "1", "--set", "size=10"], input=b"", stdout=subprocess.PIPE, check=True).stdout

    def echo():
        with subprocess.Popen([sys.executable, bot], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
            began = time.perf_counter()
            for _ in range(int(moves)):
                child.stdin.write(line)
                child.stdin.flush()
                child.stdout.readline()
            return time.perf_counter() - began

    def games(runs, *flags):
        return lambda: seconds([*work[:-1], str(runs), *flags])

    piping = "--bot", "first", "--program", f"first='{sys.executable}' '{bot}'"
    bare, alone, first, both = in_turn(3, echo, games(10_000), games(10_000, *piping), games(20_000, *piping))
    for title, taken in ("the first 10,000 games", first - alone), ("the next 10,000, once Java has compiled", both - first):
        print(f"a program's move in {title}: {taken / moves * 1e6:.0f} microseconds, {taken / bare:.1f} times a bare exchange")


def think(scratch):
    for mode, seat, flags in ("factions", "bad", ["--seat", "zombie=random"]), ("reversi", "white", ["--plugin", REVERSI]):
        with subprocess.Popen([STOA, "play", mode, "--json", "--brief", "--seed", "1", "--seat", f"{seat}=search", *flags],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            turn, times = json.loads(game.stdout.readline()), []
            while turn["outcome"] is None:
                began = time.perf_counter()
                print(next(action["id"] for action in turn["actions"] if action["enabled"]), file=game.stdin, flush=True)
                turn = json.loads(game.stdout.readline())
                times.append(time.perf_counter() - began)
        print(f"{mode}: search answers in {sorted(times)[len(times) // 2]:.2f} s, and at the slowest in {max(times):.2f} s")


if __name__ == "__main__":
    parts = {"reversi": reversi, "five": five, "class": classroom, "new": new, "program": program, "think": think}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STOA_HOME"] = folder
        stoa("--version")
        for part in sys.argv[1:] or parts:
            parts[part](Path(folder))
