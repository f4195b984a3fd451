#!/usr/bin/env python3
"""Freezes what this version stores and prints, for ReleasedFilesTest and ReleasedOutputTest. It replaces no file.

Earlier releases' fixtures go on holding their games. So the lists here have what this release adds, and one sample of each older kind of file."""

import gzip
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from server import Server

CHECKOUT = Path(__file__).resolve().parent.parent
STOA = str(CHECKOUT / "stoa")
ANSWER_FIELDS = "turn", "seat", "seats", "fingerprint", "outcome", "scores", "payoffs", "metrics", "hint"


def stoa(*args, lines=(), home="home"):
    done = subprocess.run([STOA, *args], input="".join(f"{line}\n" for line in lines), text=True, check=True,
                          stdout=subprocess.PIPE, env={**os.environ, "STOA_HOME": home})
    return done.stdout


def write(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


def actions_of(recording):
    return [json.loads(line)["action"] for line in Path(recording).read_text().splitlines()[1:]]


def keep(name, game, saved_at):
    """Keeps the recording NAME.jsonl, and a save after each of some of its turns."""
    write(f"out/games/{name}.jsonl.gz", Path(f"{name}.jsonl").read_bytes())
    actions = actions_of(f"{name}.jsonl")
    for turn in saved_at(actions):
        stoa("play", *game, "--json", "--save", name, "--overwrite", lines=actions[:turn])
        write(f"out/games/{name}@{turn}.json.gz", Path(f"home/saves/{name}.json").read_bytes())


def by_bot(name, game, saved_at, *flags, other_seats=""):
    """For the saves, people take the `other_seats` too, and repeat the bots' moves."""
    stoa("run", *game.split(), *flags, "--record", f"{name}.jsonl")
    keep(name, game.split() + [f"--seat={seat}=human" for seat in other_seats.split()], saved_at)


def by_chance(name, game, opening, turns, saved_at):
    """Plays an opening, and then picks among the kinds of action evenly, which no bot does."""
    chance = random.Random(1)
    with subprocess.Popen([STOA, "play", *game.split(), "--json", "--record", f"{name}.jsonl"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={**os.environ, "STOA_HOME": "home"}) as play:
        for turn in range(len(opening) + turns):
            by_verb = {}
            for action in json.loads(play.stdout.readline())["actions"]:
                if action["enabled"]:
                    by_verb.setdefault(action["id"].split(":")[0], []).append(action["id"])
            if not by_verb:
                break
            print(opening[turn] if turn < len(opening) else chance.choice(chance.choice(list(by_verb.values()))),
                  file=play.stdin, flush=True)
        play.communicate()
    keep(name, game.split(), saved_at)


def after(actions, verb):
    """The numbers of the turns that took a kind of action."""
    return [turn for turn, action in enumerate(actions, 1) if action.split(":")[0] == verb]


def freeze_games():
    by_bot("campaign", "rpg --seed 5", lambda _: [40], "--max-turns", "80")
    by_bot("journey", "rpg --seed 2 --set scenario=journey", lambda taken: [len(taken)])
    by_bot("vanguard", "rpg --seed 1 --set scenario=vanguard --set difficulty=easy", lambda taken: [
        after(taken, "formation")[0], after(taken, "perk")[0] - 1, after(taken, "onward")[0], len(taken)])
    by_chance("vanguard-wanderer", "rpg --seed 3 --set scenario=vanguard", ["start"], 300, lambda taken: [len(taken) // 2])
    by_chance("shared-party", "rpg --seed 3 --set scenario=journey --set players=3 --seat second=human --seat third=human", [], 200,
              lambda taken: [2, len(taken) // 2])
    by_bot("practice", "rpg --seed 1 --set scenario=vanguard --set start=boss:grey-ferrywoman", lambda _: [6], "--max-turns", "30")
    by_chance("camp", "rpg --seed 1 --set scenario=journey --plugin out/jars/rpg-extension.jar", ["start"], 150, lambda _: [100])
    by_bot("ring", "zombie --seed 4", lambda _: [9])
    by_bot("plague-ship", "outbreak --seed 1 --set level=the-plague-ship", lambda taken: [4, len(taken)])
    by_bot("hamlet", "outbreak --seed 1 --set level=random-hamlet", lambda _: [1])
    by_bot("factions", "factions --seed 1", lambda taken: [5, 15, len(taken)], other_seats="bad zombie")
    by_bot("hearts", "hearts --seed 1 --plugin out/jars/hearts.jar", lambda _: [2, 30], "--max-turns", "120", other_seats="west north east")
    by_chance("reversi", "reversi --seed 1 --seat white=human --plugin out/jars/reversi.jar", [], 200, lambda taken: [20, len(taken)])
    farmstead = "outbreak --seed 1 --set level=random-farmstead"
    stoa("play", *farmstead.split(), "--json", "--save", "helped", lines=[":hint", *hinted(farmstead, 8)])


def kept_save(name, game, lines):
    """Keeps the save that some lines of the protocol lead to."""
    stoa("play", *game.split(), "--json", "--save", name, "--overwrite", lines=lines)
    write(f"out/saves/{name}.json.gz", Path(f"home/saves/{name}.json").read_bytes())


def hinted(game, turns):
    """The lines of a person who takes every hint."""
    lines = []
    with subprocess.Popen([STOA, "play", *game.split(), "--json", "--brief"], text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, env={**os.environ, "STOA_HOME": "hinted"}) as play:
        while not json.loads(play.stdout.readline())["outcome"] and len(lines) < turns:
            print(":hint", file=play.stdin, flush=True)
            lines.append(json.loads(play.stdout.readline())["hint"])
            print(lines[-1], file=play.stdin, flush=True)
        play.communicate()
    return lines


def freeze_plugins():
    for manifest in CHECKOUT.glob("examples/*/pack.json"):
        shutil.copytree(manifest.parent, f"out/packs/{manifest.parent.name}")

    root = CHECKOUT / "app/target/stoa"
    api = next(root.glob("lib/stoa-api-*.jar"))
    for name in [pom.parent.name for pom in CHECKOUT.glob("examples/*/pom.xml")]:
        shutil.copytree(CHECKOUT / "examples" / name, name, ignore=shutil.ignore_patterns("target"))
        subprocess.run(["mvn", "-B", "-q", "-f", name, "package", "-DskipTests", f"-Dstoa.api={api}", f"-Dstoa.root={root}"], check=True)
        write(f"out/jars/{name}.jar", Path(f"{name}/target/{name}.jar").read_bytes())


def freeze_home():
    """Settings, the progress of the games above, and a full-screen game that was left in the middle, whose save names its recording."""
    subprocess.run(["bash", "-ec", """
        . scripts/terminal.sh
        launch play zombie --seed 4 --set size=8
        await Playing
        press Space Right Right Right q
        await "Ended with 0."
        mkdir "$0"
        cp -R "$scratch"/home/{saves,recordings} "$0"
        rm -r "$0"/saves/{.locks,*.bak}""", Path("out/home").resolve()], cwd=CHECKOUT, check=True)
    shutil.copytree("out/packs/ring-pack", "settings/plugins/ring-pack")
    stoa("--plain", lines=[6, 1, 0, 7, 1, 3, 7, 2], home="settings")
    shutil.copy("settings/settings.json", "out/home")
    shutil.copytree("home/progress", "out/home/progress", ignore=shutil.ignore_patterns(".locks", "*.bak", "*.lock"))


def freeze_server():
    """Two accounts, solo games and a shared match. The private keys are not kept."""
    with closing(Server(Path("served").resolve())) as server:
        def play(name, line, *moves):
            done = subprocess.run(server.ssh(name, *line.split(), "--json", "--brief"), input="".join(f"{move}\n" for move in moves),
                                  capture_output=True, text=True, check=True)
            return json.loads(done.stdout.splitlines()[-1])

        play("ann", "play zombie --seed 4 --save ring", "round", "round")
        play("ann", "play outbreak --seed 1 --set level=who-goes-first --save won", "swap:ada", "wait", "wait")
        join = "join " + play("ann", "play factions --seat bad=open --seat zombie=greedy")["match"]
        play("bob", join)
        play("ann", join, "place:1")
        expected = [{"player": name, "line": line, "turn": play(name, line)["turn"]} for name, line in [("ann", "resume ring"), ("bob", join)]]
        server.process.terminate()
        server.process.wait()
    shutil.copytree("served/home/server", "out/server/files", ignore=shutil.ignore_patterns("host_key*", "logs", ".lock*", "*.lock", "*.bak"))
    write("out/server/expected.jsonl", "".join(json.dumps(case) + "\n" for case in expected).encode())


def fields(value, owner="", found=None):
    """Names each field by what holds it, so that a tree of any depth has few names. ReleasedOutputTest does the same."""
    found = set() if found is None else found
    if isinstance(value, list):
        for item in value:
            fields(item, owner, found)
    elif isinstance(value, dict):
        for name, field in value.items():
            kind = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}.get(type(field), "number")
            found.add(f"{value.get('type', owner)}.{name}:{kind}")
            fields(field, name, found)
    return found


def printed(check, line, typed=(), save=None):
    """Runs a line in the folder of fixtures, and keeps the part of its output that the check compares.

    The kept save of that name, if one is given, is put in the home first."""
    shutil.rmtree("home", ignore_errors=True)
    shutil.copytree("out/home", "home", ignore=shutil.ignore_patterns("settings.json"))
    if save:
        write(f"home/saves/{save}.json", gzip.decompress(Path(f"out/saves/{save}.json.gz").read_bytes()))
    out = stoa(*line.replace("FIXTURES", "out").replace("HOME", "home").split(), lines=typed)
    expected = {
        "words": lambda: out.splitlines()[-1],
        "json": lambda: json.loads(out),
        "csv": lambda: out,
        "runs": lambda: Path("home/runs.csv").read_text(),
        "ids": lambda: sorted({row["id"] for row in json.loads(out)}),
        "fields": lambda: sorted(fields([json.loads(text) for text in (out.splitlines() if typed else [out])])),
        "save": lambda: json.loads(stoa("resume", "piped", "--json"))["fingerprint"],
        "actions": lambda: actions_of("home/game.jsonl"),
        "answers": lambda: [{name: answer[name] for name in ANSWER_FIELDS if name in answer}
                            for answer in map(json.loads, out.splitlines())],
    }[check]()
    return {"check": check, "line": line, "input": "".join(f"{text}\n" for text in typed), "expected": expected,
            **({"save": save} if save else {})}


def outputs():
    vanguard = "rpg --set scenario=vanguard"
    hearts = "hearts --plugin FIXTURES/jars/hearts.jar"
    bots = [bot["id"] for bot in json.loads(stoa("list", "bots", "--mode", "rpg", "--format", "json"))]
    for bot in bots:
        yield printed("words", f"run {vanguard} --seed 11 --bot {bot} --max-turns 600")
    for games in [
        f"{vanguard} --runs 3 --vary difficulty=normal,hard",
        "rpg --set scenario=journey --runs 4 --vary players=2,3",
        "rpg --set scenario=journey --runs 4 --bot one-rule",
        "rpg --set scenario=journey --runs 3 --plugin FIXTURES/jars/rpg-extension.jar",
        "outbreak --runs 8 --vary level=random-hamlet,random-farmstead --vary bot=solver,greedy,random",
        "factions --runs 8 --vary bot=greedy,random",
        "factions --runs 4 --bot greedy --plugin FIXTURES/packs/factions-pack",
        f"{hearts} --runs 4",
    ]:
        yield printed("runs", f"simulate {games} --seed 100 --runs-file HOME/runs.csv")
    for form in ["json", "csv"]:
        yield printed(form, f"simulate factions --seed 1 --runs 20 --bot greedy --actions place --format {form}")
        yield printed(form, f"tournament factions greedy random --games 4 --seed 1 --format {form}")
    for what in ["modes", "options", "bots", "packs", "content", "saves", "recordings"]:
        yield printed("fields", f"list {what} --format json")
        yield printed("ids", f"list {what} --format json")
    yield printed("fields", f"play {vanguard} --seed 3 --json", actions_of("vanguard-wanderer.jsonl")[:80])
    yield printed("fields", "play factions --seed 1 --json --seat bad=human --seat zombie=human", actions_of("factions.jsonl"))
    yield printed("fields", f"play {hearts} --seed 1 --json", [*actions_of("hearts.jsonl")[:1], ":new 2"])
    yield printed("fields", "play outbreak --seed 1 --json --set level=random-hamlet", actions_of("hamlet.jsonl"))
    yield printed("fields", "scores --format json")
    chance = random.Random(1)
    for game in [f"{vanguard} --seed 1", "factions --seed 1 --seat bad=greedy --seat zombie=greedy", "outbreak --seed 1 --set level=random-farmstead"]:
        answers = chance.choices([*"1112233456789000", *"aaabcdefgstxxxy", ""], k=300)
        yield printed("save", f"play {game} --plain --save piped", answers)


def outputs_with_seats():
    """Every move of the search bot, and saves that go on with bots in their seats, or after a hint."""
    reversi = "reversi --seed 2 --plugin FIXTURES/jars/reversi.jar"
    for game in [f"{reversi} --seat black=search:30 --seat white=search:10", "factions --seed 2 --bot search:20",
                 "hearts --seed 2 --bot search:5 --max-turns 30 --plugin FIXTURES/jars/hearts.jar"]:
        yield printed("actions", f"run {game} --record HOME/game.jsonl")

    def resumed(name, game, before, after):
        kept_save(name, game.replace("FIXTURES", "out"), before)
        return printed("answers", f"resume {name} --json --brief" + "".join(re.findall(r" --plugin \S+", game)), after, name)

    against = f"{reversi} --seat white=search:10"
    lines = hinted(against.replace("FIXTURES", "out"), 4)
    yield resumed("reversi-bot", against, [*lines[:3], ":undo"], [":undo", *lines[1:], ":undo", ":undo"])
    lines = actions_of("hamlet.jsonl")
    yield resumed("outbreak-hinted", "outbreak --seed 1 --set level=random-hamlet", [":hint", lines[0]], [":undo", *lines])
    lines = actions_of("vanguard.jsonl")
    yield resumed("vanguard-last-move", "rpg --seed 1 --set scenario=vanguard --set difficulty=easy", lines[:-1], lines[-1:])


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        fixtures = CHECKOUT / "app/src/test/resources/released" / stoa("--version").split()[1]
        freeze_plugins()
        freeze_games()
        freeze_home()
        freeze_server()
        for name, pinned in ("outputs", outputs), ("outputs-seats", outputs_with_seats):
            write(f"out/{name}.jsonl.gz", "".join(json.dumps(output) + "\n" for output in pinned()).encode())
        for file in Path("out").rglob("*"):
            target = fixtures / file.relative_to("out")
            if file.is_file() and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, target)


if __name__ == "__main__":
    main()
