#!/usr/bin/env python3
"""Measures the server's figures in docs/performance.md, with OpenSSH clients on loopback and a server that it starts itself.

usage: server.py [load|churn|kills ...]    PLAYERS and LOAD_SECONDS change the size of the load
"""
import json
import os
import random
import re
import selectors
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain, cycle
from pathlib import Path

from benchmark import DOWN, ENTER, RIGHT, STOA, UP, hello_world, in_turn

PLAYERS = int(os.environ.get("PLAYERS", 200))
SECONDS = int(os.environ.get("LOAD_SECONDS", 120))
KEY_GAP = 2
TIMEOUT = 60
SEATS = "good", "bad", "zombie"


class Server:
    """An open server in a heap of 512 MB, on a free port, with one key for all its clients."""

    def __init__(self, folder):
        self.folder = folder
        self.clients = []
        folder.mkdir(exist_ok=True)
        if not (folder / "key").exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key"], check=True)
        # By default a full collection leaves some garbage in place, which would be counted as heap in use.
        environment = {**os.environ, "STOA_HOME": str(folder / "home"), "STOA_OPTS": "-Xmx512m -XX:HeapMaximumCompactionInterval=0 " + os.environ.get("STOA_OPTS", "")}
        self.process = subprocess.Popen([STOA, "serve", "--port", "0", "--open"], env=environment, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.port = self.process.stdout.readline().rsplit(":", 1)[1].strip()

    def ssh(self, name, *command, terminal=False):
        # The client's default key exchange would take it a tenth of a second of the same two cores.
        return ["ssh", "-F", "/dev/null", "-i", self.folder / "key", "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
                "-o", f"UserKnownHostsFile={self.folder}/known", "-o", "StrictHostKeyChecking=accept-new", "-o", "LogLevel=ERROR",
                "-o", "KexAlgorithms=curve25519-sha256", "-p", self.port, "-tt" if terminal else "-T", f"{name}@127.0.0.1", *command]

    def run(self, name, *command):
        return subprocess.run(self.ssh(name, *command), input="", capture_output=True, text=True, check=True, timeout=TIMEOUT).stdout

    def turn(self, name, *command):
        return json.loads(self.run(name, *command, "--json", "--brief").splitlines()[0])["turn"]

    def connect(self, name, *command, terminal=True):
        self.clients.append(Client(self.ssh(name, *command, terminal=terminal)))
        return self.clients[-1]

    def proc(self, name):
        return Path(f"/proc/{self.process.pid}/{name}")

    def status(self, field):
        return int(re.search(field + r":\s+(\d+)", self.proc("status").read_text())[1])

    def cpu(self):
        return sum(map(int, self.proc("stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    def heap(self):
        """The megabytes that are left after a full collection."""
        histogram = subprocess.check_output(["jcmd", str(self.process.pid), "GC.class_histogram"], text=True)
        return int(histogram.split()[-1]) / 2 ** 20

    def close(self):
        self.process.kill()
        self.process.wait()
        for client in self.clients:
            client.close()


class Client:
    """One ssh. With a terminal it reports no size, and so gets 80 by 24."""

    def __init__(self, command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0,
                                        env={**os.environ, "TERM": "xterm-256color"})
        self.out = self.process.stdout

    def send(self, key):
        self.process.stdin.write(key)

    def read(self):
        return os.read(self.out.fileno(), 1 << 16)

    def await_text(self, pattern):
        shown = b""
        with selectors.DefaultSelector() as selector:
            selector.register(self.out, selectors.EVENT_READ)
            while not (found := re.search(pattern, shown)):
                more = selector.select(TIMEOUT) and self.read()
                if not more:
                    sys.exit(f"A client never got {pattern!r}, but {shown[-300:]!r}.")
                shown += more
        return found

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.out.close()


class Solo:
    """A player alone, who presses the keys of a script."""

    def __init__(self, client, keys):
        self.client, self.keys = client, keys
        client.await_text(b"help")

    def next_key(self):
        return next(self.keys)

    def saw(self, frame):
        pass


class Seated:
    """A player of Factions, who takes the first choice at their move, and otherwise opens or closes the help."""

    def __init__(self, client):
        self.client, self.to_move = client, False

    def next_key(self):
        return ENTER if self.to_move else b"?"

    def saw(self, frame):
        if hints := re.findall("└(.*?)┘".encode(), frame):
            self.to_move = b"Enter" in hints[-1] and b"undo" in hints[-1]


def seat_table(server, names):
    """Returns the three players of a new game of Factions."""
    clients = [server.connect(names[0], "play", "factions", "--seat", "bad=open", "--seat", "zombie=open")]
    match = clients[0].await_text(rb"join match (\d+)")[1].decode()
    for name in names[1:]:
        clients.append(server.connect(name, "join", match))
        clients[-1].await_text(b"help")
    return [Seated(client) for client in clients]


def seat_players(server, first, last):
    """Of each ten players, five are on a journey, two step through a ring and three share a game of Factions."""
    players = []
    for ten in range(first, last, 10):
        for number in range(ten, ten + 5):
            keys = chain([ENTER, b"1", b"a", b"a"], cycle([b"x", b"f", ENTER, ENTER, ENTER, DOWN, UP, ENTER]))
            players.append(Solo(server.connect(f"p{number}", "play", "rpg", "--set", "scenario=journey", "--seed", str(number)), keys))
        for number in range(ten + 5, ten + 7):
            client = server.connect(f"p{number}", "play", "zombie", "--seed", str(number), "--set", "size=300")
            client.send(b" ")
            players.append(Solo(client, cycle([RIGHT])))
        players += seat_table(server, [f"p{number}" for number in range(ten + 7, ten + 10)])
    return players


def press_keys(players, seconds):
    """Returns the time from each key to its frame, which comes in one piece, and the number of keys that brought none."""
    chance = random.Random(1)
    start = time.perf_counter() + 0.5
    presses = sorted((start + phase + KEY_GAP * turn, index) for index, phase in enumerate(chance.uniform(0, KEY_GAP) for _ in players)
                     for turn in range(seconds // KEY_GAP))
    times, pressed = [], {}
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.client.out, selectors.EVENT_READ, player)
        for due, index in presses + [(presses[-1][0] + KEY_GAP, None)]:
            while ready := selector.select(max(0, due - time.perf_counter())):
                now = time.perf_counter()
                for player in (each.data for each, _ in ready):
                    player.saw(player.client.read() or sys.exit("The server has dropped a player."))
                    if player in pressed:
                        times.append(now - pressed.pop(player))
            if index is not None:
                pressed[players[index]] = time.perf_counter()
                players[index].client.send(players[index].next_key())
    return sorted(times), len(presses) - len(times)


def frame_times(table):
    """Makes one move, and returns the time to the mover's frame and to the later of the two others'."""
    arrived = {}
    with selectors.DefaultSelector() as selector:
        for player in table:
            selector.register(player.client.out, selectors.EVENT_READ, player)
        while ready := selector.select(0.8):  # A key that came again any sooner might be a held one.
            for each, _ in ready:
                each.data.saw(each.data.client.read())
        (mover,) = (player for player in table if player.to_move)
        began = time.perf_counter()
        mover.client.send(ENTER)
        while len(arrived) < len(SEATS):
            ready = selector.select(TIMEOUT) or sys.exit("A move never reached a screen.")
            now = time.perf_counter()
            for player in (each.data for each, _ in ready):
                frame = player.client.read()
                player.saw(frame)
                if frame.strip(b"\a"):
                    arrived.setdefault(player, now - began)
    return arrived.pop(mover), max(arrived.values())


def load(scratch):
    greet = hello_world(scratch)
    with closing(Server(scratch / "load")) as server:
        players = seat_players(server, 0, 20)
        press_keys(players, 20)
        heap, resident = server.heap(), server.status("VmRSS")
        players += seat_players(server, 20, PLAYERS)
        (hello,) = in_turn(21, greet)
        before = server.cpu()
        times, silent = press_keys(players, SECONDS)
        print(f"{len(players)} players, hello {hello * 1000:.0f} ms: {len(times)} frames, and {silent} keys that changed nothing;"
              f" median {statistics.median(times) / hello:.2f} times, 99th percentile {times[int(len(times) * 0.99)] / hello:.2f},"
              f" slowest {times[-1] / hello:.1f}; the server used {(server.cpu() - before) / SECONDS:.0%} of a core")
        further = len(players) - 20
        print(f"each further player: {(server.status('VmRSS') - resident) / 1024 / further:.2f} MB resident,"
              f" {(server.heap() - heap) / further:.2f} MB of heap; {server.status('VmRSS') // 1024} MB resident in all")
        time.sleep(15)  # The last saves are written.
        before = server.cpu()
        time.sleep(60)
        print(f"idle: {(server.cpu() - before) / 60:.1%} of a core")
        moves = [frame_times(table) for table in (seat_table(server, [f"t{game}{seat}" for seat in SEATS]) for game in range(3)) for _ in range(20)]
        own, others = map(statistics.median, zip(*moves))
        print(f"a move: {own * 1000:.1f} ms to the mover's frame, and {others / own:.2f} times that to the last other screen")


def churn(scratch):
    chance = random.Random(1)
    with closing(Server(scratch / "churn")) as server:
        match = json.loads(server.run("host", "play", "factions", "--seat", "bad=open", "--json"))["match"]
        commands = [[], ["play", "rpg"], ["play", "zombie"], ["play", "factions", "--json"], ["watch", match], ["watch", match, "--plain"]]

        def cut(plan):
            name, command, delay = plan
            with closing(Client(server.ssh(name, *command, terminal="--json" not in command))):
                time.sleep(delay)

        def measure(connections):
            plans = [(f"c{number % 40}", chance.choice(commands), chance.uniform(0, 0.4)) for number in range(connections)]
            with ThreadPoolExecutor(4) as pool:
                list(pool.map(cut, plans))
            time.sleep(75)  # A pool's thread ends after a minute without work.
            heap = server.heap()  # The first call starts a thread and opens a socket of its own.
            return f"{server.status('Threads')} threads, {len(list(server.proc('fd').iterdir()))} open files, {heap:.1f} MB of heap"

        print(f"after 100 cut connections: {measure(100)}")
        print(f"after 1,000 more: {measure(1000)}")
        logins = sum(log.read_text().count(" login: ") for log in (scratch / "churn/home/server/logs").glob("*.log"))
        print(f"{logins} of them had logged in")


def kills(scratch):
    """Plain mode and the full screen do not wait for a save, so these are the moves that only the recording has."""
    chance = random.Random(1)
    lost, seen = 0, None
    for kill in range(51):
        with closing(Server(scratch / "kills")) as server:
            if seen:
                match, moves, rounds = seen
                lost += max(0, moves - server.turn(f"ann{kill - 1}", "join", match)) + max(0, rounds - server.turn("cy", "resume", "ring"))
            if kill == 50:
                break
            ring = server.connect("cy", "play", "zombie", "--set", "size=3000", "--set", "rounds=0", "--save", "ring", "--overwrite")
            ring.await_text(b"help")
            for _ in range(5):
                ring.send(UP)
                time.sleep(0.15)
            ann = server.connect(f"ann{kill}", "play", "factions", "--seat", "bad=open", "--seat", "zombie=human", terminal=False)
            match = ann.await_text(rb"Match (\d+)")[1].decode()
            bob = server.connect(f"bob{kill}", "join", match, terminal=False)
            bob.await_text(b"Match")
            moves = chance.randint(1, 8)
            for place in range(1, moves + 2):
                (bob if place % 3 == 2 else ann).send(b"%d\n" % place)
                if place <= moves:
                    ann.await_text(rb"puts \w+ in place %d" % place)
                    bob.await_text(rb"puts \w+ in place %d" % place)
            time.sleep(chance.uniform(0, 0.02))  # The kill may come before, during or after the last move.
            server.process.kill()
            moves += b" puts " in ann.out.read() + bob.out.read()
            seen = match, moves, int(re.findall(rb"round (\d+)", ring.out.read())[-1])
    print(f"50 kills, each during a shared match and a running ring: {lost} seen moves lost")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([STOA, "--version"], check=True, stdout=subprocess.DEVNULL)
        for part in sys.argv[1:] or ["load", "churn", "kills"]:
            {"load": load, "churn": churn, "kills": kills}[part](Path(folder))
