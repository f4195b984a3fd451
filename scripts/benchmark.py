#!/usr/bin/env python3
"""Measures the figures of docs/performance.md, each as whole commands beside its yardstick in the same run.

usage: benchmark.py [simulate|rpg|protocol|start|play|outbreak ...]    BASELINE=FILE.c compares with a second C program too
"""
import fcntl
import json
import os
import pty
import re
import resource
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from functools import partial
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STOA = str(ROOT / "stoa")
QUIET_SECONDS = 0.04  # A frame is finished when nothing follows it for this long.
FINGER_SECONDS = 0.12  # The same key again any sooner would be a held one, which confirms nothing.
UP, DOWN, RIGHT, ENTER = b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\r"


def seconds(command):
    began = time.perf_counter()
    subprocess.run(command, shell=isinstance(command, str), check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def in_turn(rounds, *measures):
    """Takes the measures in turn, so that the machine's moods fall on all alike, and returns their medians."""
    return [statistics.median(column) for column in zip(*([measure() for measure in measures] for _ in range(rounds)))]


def simulate(scratch):
    sources = [ROOT / "scripts/baseline.c", *os.environ.get("BASELINE", "").split()]
    for number, source in enumerate(sources):
        subprocess.run(["cc", "-O2", "-o", scratch / f"baseline{number}", source], check=True)

    def stoa(flags, prefix=""):
        return lambda: seconds(f"{prefix} '{STOA}' simulate --seed 1 {flags}")

    for size, runs in (1000, 40_000), (10, 5_000_000), (1_000_000, 40):
        work = f"zombie --set size={size} --runs {runs}"
        yardsticks = [partial(seconds, f"'{scratch}/baseline{number}' {size} {runs}") for number in range(len(sources))]
        one, two, *others = in_turn(3, stoa(f"{work} --threads 1"), stoa(f"{work} --threads 2"), *yardsticks)
        against = "; ".join(f"C {c:.2f} s, so {c / one:.2f} times as fast" for c in others)
        print(f"size {size}, {runs} runs: {one:.2f} s; {against}; two threads {one / two:.2f} times one")
    whole = "zombie --set rounds=0 --runs 1 --set size="
    small, large = in_turn(3, stoa(whole + "1000000", "STOA_OPTS=-Xmx512m"), stoa(whole + "10000000", "STOA_OPTS=-Xmx512m"))
    print(f"no round limit, 512 MB: a million {small:.2f} s, ten million {large:.2f} s, {large / small:.1f} times")


def rpg(scratch):
    flags = "--set scenario=classic --runs 500 --threads 1", "--runs 1000", "--set scenario=journey --runs 1000"
    classic, campaign, journey = in_turn(3, *(partial(seconds, f"'{STOA}' simulate rpg --seed 1 {each}") for each in flags))
    print(f"classic: {500 * 10_000 / classic:,.0f} turns a second; 1,000 campaigns: {campaign:.1f} s;"
          f" 1,000 journeys: {journey / campaign:.2f} times that")


def protocol(scratch):
    recording = scratch / "campaign.jsonl"
    seconds([STOA, "run", "rpg", "--seed", "1", "--record", recording])
    actions = [json.loads(line)["action"] for line in recording.read_text().splitlines()[1:]]

    def cost(moves, *flags):
        """Returns the seconds of CPU and the bytes of a whole command."""
        used = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        before = used()
        answers = subprocess.check_output([STOA, "play", "rpg", "--seed", "1", "--json", *flags], input="\n".join(moves).encode())
        return used() - before, len(answers)

    for flags in [], ["--brief"]:
        start_up, whole = in_turn(5, lambda: cost([], *flags)[0], lambda: cost(actions, *flags)[0])
        print(f"{' '.join(['--json', *flags])}: {(whole - start_up) / len(actions) * 1000:.2f} ms of CPU and"
              f" {cost(actions, *flags)[1] / len(actions) / 1000:.1f} KB for each of {len(actions)} turns")


class Terminal:
    """Stoa on a pseudo-terminal."""

    def __init__(self, *arguments, launcher=STOA, columns=80, rows=24):
        self.began = time.perf_counter()
        self.last = None, 0
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
            os.execve(launcher, [launcher, *arguments], {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"})

    def first_frame(self):
        return self.await_text(b"help") - self.began

    def await_text(self, text):
        shown = b""
        while text not in shown:
            shown += os.read(self.fd, 65536)
        return time.perf_counter()

    def press(self, key, gap=FINGER_SECONDS):
        """Returns the time to the last byte of the key's frame, or None if the key changes nothing in half a second."""
        if key == self.last[0]:
            time.sleep(max(0, self.last[1] + gap - time.perf_counter()))
        while select.select([self.fd], [], [], 0)[0]:
            os.read(self.fd, 65536)  # The end of an earlier frame is no answer to this key.
        began, finished, timeout = time.perf_counter(), None, 0.5
        self.last = key, began
        os.write(self.fd, key)
        while select.select([self.fd], [], [], timeout)[0]:
            os.read(self.fd, 65536)
            finished, timeout = time.perf_counter() - began, QUIET_SECONDS
        return finished

    def proc(self, name):
        return Path(f"/proc/{self.pid}/{name}").read_text()

    def close(self):
        os.close(self.fd)
        os.waitpid(self.pid, 0)


def hello_world(scratch):
    (scratch / "Hello.java").write_text('class Hello { public static void main(String[] a) { System.out.println("Hello"); } }')
    subprocess.run(["javac", scratch / "Hello.java"], check=True)
    return lambda: seconds(["java", "-cp", scratch, "Hello"])


def first_frame(launcher=STOA, *arguments):
    terminal = Terminal(*arguments, launcher=launcher)
    taken = terminal.first_frame()
    terminal.close()
    return taken


def enter_game(shortcut, launcher=STOA):
    """Returns the time from Enter on a mode's setup screen to its game."""
    terminal = Terminal(launcher=launcher)
    terminal.first_frame()
    os.write(terminal.fd, shortcut)
    terminal.await_text(b"new game")
    time.sleep(2)
    began = time.perf_counter()
    os.write(terminal.fd, ENTER)
    taken = terminal.await_text(b" more") - began
    terminal.close()
    shutil.rmtree(os.environ["STOA_HOME"])  # With a save, the menu would warm its mode first.
    return taken


def start(scratch):
    greet = hello_world(scratch)
    hello, version, frame = in_turn(21, greet, lambda: seconds([STOA, "--version"]), first_frame)
    print(f"hello {hello * 1000:.0f} ms; --version {version / hello:.1f} times; first frame {frame / hello:.1f} times")
    hello, rpg, ring = in_turn(7, greet, partial(enter_game, b"1"), partial(enter_game, b"2"))
    print(f"from Enter on the setup screen: rpg {rpg / hello:.2f} times, zombie {ring / hello:.2f} times")
    terminal = Terminal()
    terminal.first_frame()
    again = statistics.median(terminal.press(b"?", gap=0.3) for _ in range(21))
    terminal.close()
    print(f"the same key after 0.3 s, which might be held: {again / hello:.2f} times")


def key_scripts():
    rounds = int(re.search(r"rounds=(\d+)", subprocess.check_output([STOA, "run", "zombie", "--seed", "1"], text=True))[1])
    journey = [ENTER, b"1", b"a", b"a"] + [b"x", b"f", ENTER, ENTER, ENTER, DOWN, UP, ENTER] * 75
    ring = ([b" "] + [RIGHT] * rounds + [DOWN, UP, ENTER]) * 12  # The same seed again, twelve times.
    return [("rpg --set scenario=journey", journey), ("zombie", ring)]


def vanguard_keys():
    """Each hero attacks if they can, and else guards. The cursor passes over previews."""
    return "rpg --set scenario=vanguard", [ENTER, b"1", b"a", b"a"] + [b"x", b"f", ENTER, DOWN, UP, ENTER, b"g", ENTER] * 40


def play(scratch):
    greet = hello_world(scratch)
    for (mode, keys), reading in product([*key_scripts(), vanguard_keys()], [2, 0]):
        (hello,) = in_turn(21, greet)
        terminal = Terminal("play", *mode.split(), "--seed", "1")
        terminal.first_frame()
        time.sleep(reading)
        times = sorted(taken for taken in map(terminal.press, keys) if taken is not None)
        terminal.press(b"?")
        ticks = lambda: sum(map(int, terminal.proc("stat").split()[13:15])) / os.sysconf("SC_CLK_TCK")
        time.sleep(2)
        before = ticks()
        time.sleep(10)
        peak = next(line.split()[1] for line in terminal.proc("status").splitlines() if line.startswith("VmHWM"))
        print(f"{mode} after {reading} s of reading: hello {hello * 1000:.0f} ms; {len(times)} frames,"
              f" median {statistics.median(times) / hello:.2f} times,"
              f" 99th percentile {times[int(len(times) * 0.99)] / hello:.2f}, slowest {times[-1] / hello:.2f};"
              f" peak {int(peak) // 1024} MB; idle {(ticks() - before) * 10:.1f}% of a core")
        terminal.close()


def outbreak(scratch):
    def waits(level):
        """Waits once, which leaves the known win and so makes a hint search. Returns the times of that turn, the hint and an undo."""
        terminal = Terminal("play", "outbreak", "--seed", "1", "--set", f"level={level}")
        terminal.first_frame()
        time.sleep(2)
        times = [terminal.press(b"w")]
        for key, answer in (b"!", b"Hint"), (b"u", b"taken back"):
            began = time.perf_counter()
            os.write(terminal.fd, key)
            times.append(terminal.await_text(answer) - began)
            time.sleep(0.3)
        terminal.close()
        return times

    (hello,) = in_turn(21, hello_world(scratch))
    for level in "the-plague-ship", "random":
        turn, hint, undo = map(statistics.median, zip(*(waits(level) for _ in range(7))))
        print(f"{level}: hello {hello * 1000:.0f} ms; a turn {turn / hello:.1f} times; a hint {hint * 1000:.0f} ms,"
              f" {hint / hello:.1f} times; an undo {undo / hello:.1f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STOA_HOME"] = folder + "/home"
        seconds([STOA, "--version"])
        for part in sys.argv[1:] or ["start", "play", "outbreak", "protocol", "simulate", "rpg"]:
            {"simulate": simulate, "rpg": rpg, "protocol": protocol, "start": start, "play": play, "outbreak": outbreak}[part](Path(folder))
