#!/usr/bin/env python3
"""Learns to win a level of Outbreak by trial and error, with Q-learning. One Stoa plays all the games, through :new.

usage: learn.py [STOA [GAMES]]    STOA is the launcher, if it is not on the PATH as stoa
"""
import json
import random
import subprocess
import sys
from collections import defaultdict

LAUNCHER = sys.argv[1] if len(sys.argv) > 1 else "stoa"
GAMES = int(sys.argv[2]) if len(sys.argv) > 2 else 2000
EXPLORING = 0.1
DISCOUNT = 0.95

stoa = subprocess.Popen([LAUNCHER, "play", "outbreak", "--set", "level=who-goes-first", "--seed", "1", "--json", "--brief"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
chance = random.Random(1)
values = defaultdict(dict)  # For each position, what each action has been found to be worth.


def send(line):
    print(line, file=stoa.stdin, flush=True)
    return json.loads(stoa.stdout.readline())


def choices(turn):
    """An action that has never been tried counts as a win, so that each is tried."""
    known = values[json.dumps(turn["observation"])]
    for action in turn["actions"]:
        if action["enabled"]:
            known.setdefault(action["id"], 1.0)
    return known


def play(exploring):
    turn = send(":new")
    while turn["outcome"] is None:
        known = choices(turn)
        action = chance.choice(list(known)) if chance.random() < exploring else max(known, key=known.get)
        turn = send(action)
        # The level has no chance in it, so one try tells what an action leads to.
        known[action] = DISCOUNT * max(choices(turn).values()) if turn["outcome"] is None else float(turn["outcome"] == "won")
    return turn["outcome"]


stoa.stdout.readline()
step = max(1, GAMES // 5)
for played in range(step, GAMES + 1, step):
    outcomes = [play(EXPLORING) for _ in range(step)]
    print(f"{played} games: {outcomes.count('won') / step:.0%} of the last {step} won")
print("With what it has learnt:", play(0))
stoa.stdin.close()
stoa.wait()
