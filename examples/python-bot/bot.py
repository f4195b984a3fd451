#!/usr/bin/env python3
"""A bot for Reversi. It takes corners, keeps away from the squares beside them, and otherwise likes the edges."""
import json
import random
import sys


def worth(action, rows):
    if "cell" not in action:  # It has to pass.
        return 0
    column, row = ord(action["cell"][0]) - ord("a"), int(action["cell"][1]) - 1
    across, down = min(column, 7 - column), min(row, 7 - row)
    corner_is_empty = rows[0 if row < 4 else 7][0 if column < 4 else 7] == "."
    if across == down == 0:
        return 10
    return -5 if max(across, down) == 1 and corner_is_empty else (across == 0) + (down == 0)


for line in sys.stdin:
    turn = json.loads(line)
    if turn["outcome"] is None:  # A game's last object wants no answer.
        actions = [action for action in turn["actions"] if action["enabled"]]
        random.Random(turn["botSeed"]).shuffle(actions)
        print(max(actions, key=lambda action: worth(action, turn["observation"]["rows"]))["id"], flush=True)
