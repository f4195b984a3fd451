#!/usr/bin/env python3
"""Measures ./stoa in turn with another launcher, such as that of the last release. A ratio under 1 means that ./stoa is quicker.

usage: compare.py LAUNCHER [start|keys|turns|simulate ...]
"""
import os
import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path

from benchmark import DOWN, ENTER, ROOT, STOA, UP, Terminal, enter_game, first_frame, in_turn, key_scripts, seconds

FIXTURES = ROOT / "app/src/test/resources/released/1.1.0"
END = b"\x1b[F"


def command(line, stoa):
    return seconds(line.replace("STOA", f"'{stoa}'"))


def outbreak_keys():
    """Passes over the previews of a tool's targets and uses it, and then waits a round. Each turn is taken back."""
    return "outbreak --set level=the-plague-ship", [b"1", DOWN, DOWN, DOWN, UP, ENTER, b"u", b"w", b"u"] * 15


def keys(mode, script, size, stoa):
    terminal = Terminal("play", *mode.split(), "--seed", "1", launcher=stoa, columns=size[0], rows=size[1])
    terminal.first_frame()
    time.sleep(2)
    times = sorted(taken for taken in map(terminal.press, script) if taken is not None)
    terminal.close()
    return times


def skip(recording, stoa):
    terminal = Terminal("replay", recording, launcher=stoa)
    terminal.first_frame()
    time.sleep(2)
    began = time.perf_counter()
    os.write(terminal.fd, END)
    taken = terminal.await_text(b"Outcome") - began
    terminal.close()
    return taken


def report(title, ours, theirs):
    print(f"{title}: {ours * 1000:,.1f} ms against {theirs * 1000:,.1f} ms, {ours / theirs:.2f}", flush=True)


def main(other, parts, scratch):
    def fresh(measure, stoa):
        shutil.rmtree(os.environ["STOA_HOME"], ignore_errors=True)
        return measure(stoa)

    def both(title, rounds, measure):
        report(title, *in_turn(rounds, partial(fresh, measure, STOA), partial(fresh, measure, other)))

    for stoa in STOA, other:
        seconds([stoa, "--version"])
    if "start" in parts:
        both("--version", 31, partial(command, "STOA --version"))
        both("the menu's first frame", 31, first_frame)
        both("the first frame of play zombie", 15, lambda stoa: first_frame(stoa, "play", "zombie"))
        both("Enter on the RPG's setup screen", 9, partial(enter_game, b"1"))
    if "keys" in parts:
        for size, (mode, script) in product([(80, 24), (140, 45)], [*key_scripts(), outbreak_keys()]):
            title = f"{mode} at {size[0]} x {size[1]}"
            runs = [[fresh(partial(keys, mode, script[:120], size), stoa) for stoa in (STOA, other)] for _ in range(5)]
            ours, theirs = (sorted(sum(column, [])) for column in zip(*runs))
            report(f"{title}, median key", statistics.median(ours), statistics.median(theirs))
            report(f"{title}, mean of the slowest twentieth", *(statistics.mean(times[-len(times) // 20:]) for times in (ours, theirs)))
    if "turns" in parts:
        recording = str(scratch / "campaign.jsonl")
        seconds([other, "run", "rpg", "--seed", "1", "--record", recording])
        both("skipping through a recorded campaign", 5, partial(skip, recording))
        bots = "STOA play rpg --seed 1 --set scenario=classic --seat player=random"
        both("a bot's game in the protocol", 5, partial(command, f"{bots} --json --brief </dev/null"))
        both("a ring run to its end in plain mode", 21,
             partial(command, "echo end | STOA play zombie --plain --seed 1 --set size=1000"))
    if "simulate" in parts:
        both("20,000 rings of 1,000", 5, partial(command, "STOA simulate zombie --seed 1 --runs 20000 --set size=1000"))
        both("100 campaigns", 7, partial(command, "STOA simulate rpg --seed 1 --runs 100"))
        both("4 games of Reversi by mcts", 7,
             partial(command, f"STOA simulate reversi --seed 1 --runs 4 --bot mcts:200 --plugin '{FIXTURES}/jars/reversi.jar'"))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STOA_HOME"] = folder + "/home"
        main(sys.argv[1], sys.argv[2:] or ["start", "keys", "turns", "simulate"], Path(folder))
