#!/usr/bin/env python3
"""Measures the costs that could grow with what a user has stored or installed, for docs/performance.md.

usage: costs.py [LAUNCHER...]    each further launcher, such as that of an earlier release, is measured in turn with ./stoa
"""
import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from functools import partial
from pathlib import Path

from benchmark import ROOT, STOA, Terminal, in_turn, seconds

FIXTURES = ROOT / "app/src/test/resources/released/1.1.0"
IMPORTS = "".join(f"import dev.stoa.api.{name}.*;" for name in ["dice", "game", "mode", "value", "view"]) + "import java.util.*;"
ENDLESS = IMPORTS + """
public class Endless implements GameMode, Rules, Game {
    long steps;
    public ModeInfo info() { return ModeInfo.of("endless", "Endless", "Never ends.").with(Feature.UNDO); }
    public com.google.inject.Module module() { return binder -> binder.bind(Rules.class).toInstance(this); }
    public Game start(Dice dice) { return new Endless(); }
    public Game restore(Snapshot saved, Dice dice) { var game = new Endless(); game.steps = ((Value.Whole) saved.state()).value(); return game; }
    public List<Action> actions() { return List.of(Action.of("step", "Step")); }
    public void apply(String id, Log log) { steps++; log.say(() -> "Step " + steps + "."); }
    public Scene view() { return Scene.of("Endless", Text.EMPTY); }
    public Optional<Outcome> outcome() { return Optional.empty(); }
    public Snapshot snapshot() { return new Snapshot(1, new Value.Whole(steps)); }
}"""
EXTENSION = IMPORTS + """
public class Bot%d implements ModeExtension {
    public String id() { return getClass().getName().toLowerCase(); }
    public String mode() { return "rpg"; }
    public com.google.inject.Module module() { return binder -> Bots.binder(binder).addBinding(id()).toInstance((game, dice) -> "start"); }
}"""


def build_jars(folder, service, sources):
    """Makes a jar for each source, by the name of its class."""
    classes = Path(tempfile.mkdtemp(dir=folder.parent))
    for name, source in sources.items():
        (classes / f"{name}.java").write_text(source)
    subprocess.run(["javac", "-cp", f"{ROOT}/app/target/stoa/lib/*", *classes.glob("*.java")], check=True)
    folder.mkdir()
    for name in sources:
        with zipfile.ZipFile(folder / f"{name}.jar", "w") as jar:
            jar.write(classes / f"{name}.class", f"{name}.class")
            jar.writestr(f"META-INF/services/dev.stoa.api.mode.{service}", name)


def new_home(scratch):
    os.environ["STOA_HOME"] = tempfile.mkdtemp(dir=scratch)
    return Path(os.environ["STOA_HOME"])


def answer_times(command, lines):
    """The time that the protocol takes to answer each line."""
    with subprocess.Popen([*command, "--json", "--brief"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdout.readline()
        for line in lines:
            began = time.perf_counter()
            print(line, file=game.stdin, flush=True)
            game.stdout.readline()
            yield time.perf_counter() - began


def saved_turns(scratch, stoa):
    new_home(scratch)
    times = list(answer_times([stoa, "play", "endless", "--seed", "1", "--save", "long", "--plugin", scratch / "mode/Endless.jar"],
                              ["step"] * 10_000))
    return statistics.mean(times[-512:]) / statistics.mean(times[100:300])


def extensions(scratch, stoa, mode):
    def run(installed):
        home = new_home(scratch)
        if installed:
            shutil.copytree(scratch / "extensions", home / "plugins")
        return seconds([stoa, "run", mode, "--seed", "1"])

    without, with_all = in_turn(5, partial(run, False), partial(run, True))
    return with_all / without


def last_move(scratch, stoa):
    """Times whole commands, so that work which is left for the exit counts too."""
    played = new_home(scratch)
    lines = gzip.decompress((FIXTURES / "games/journey.jsonl.gz").read_bytes()).splitlines()
    *before, last = (json.loads(line)["action"] for line in lines[1:])
    list(answer_times([stoa, "play", "rpg", "--seed", "2", "--set", "scenario=journey", "--save", "won"], before))

    def resume(moves):
        shutil.copytree(played, new_home(scratch), dirs_exist_ok=True)
        return seconds(f"printf '{moves}' | '{stoa}' resume won --json --brief")

    without, with_it = in_turn(5, partial(resume, ""), partial(resume, last))
    return with_it - without


def idle_menu(scratch, stoa):
    new_home(scratch)
    terminal = Terminal(launcher=stoa)
    terminal.first_frame()
    time.sleep(12)
    used = sum(map(int, terminal.proc("stat").split()[13:15])) / os.sysconf("SC_CLK_TCK")
    terminal.close()
    return used


def clearing(scratch, stoa):
    home = new_home(scratch)
    for folder, name in ("saves", "journey@506.json"), ("recordings", "journey.jsonl"):
        original = home / name
        original.write_bytes(gzip.decompress((FIXTURES / f"games/{name}.gz").read_bytes()))
        (home / folder).mkdir()
        for number in range(2000):
            os.link(original, home / folder / f"{number}{original.suffix}")
    terminal = Terminal(launcher=stoa)
    terminal.first_frame()
    os.write(terminal.fd, b"s")
    terminal.await_text(b"clear finished")
    began = time.perf_counter()
    os.write(terminal.fd, b"c")
    taken = terminal.await_text(b"Are you sure") - began
    terminal.close()
    return taken


def main():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        launchers = [STOA, *sys.argv[1:]]
        for stoa in launchers:
            seconds([stoa, "--version"])
        build_jars(scratch / "mode", "GameMode", {"Endless": ENDLESS})
        build_jars(scratch / "extensions", "ModeExtension", {f"Bot{number}": EXTENSION % number for number in range(50)})
        for title, measure in [
            ("a saved turn at 10,000 against one at 200, times", saved_turns),
            ("run zombie with 50 extensions of the RPG against none, times", partial(extensions, mode="zombie")),
            ("run rpg with them against none, times", partial(extensions, mode="rpg")),
            ("the last move of a resumed journey, seconds", last_move),
            ("an untouched menu, seconds of CPU", idle_menu),
            ("from c to the question, with 2,000 finished games, seconds", clearing),
        ]:
            print(f"{title}: {', '.join(f'{measure(scratch, stoa):.2f}' for stoa in launchers)}", flush=True)


if __name__ == "__main__":
    main()
