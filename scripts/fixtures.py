#!/usr/bin/env python3
"""Freezes what this version stores and prints, for ReleasedFilesTest and ReleasedOutputTest. It replaces no file."""

import gzip
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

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


def by_bot(name, game, saved_at, *flags):
    stoa("run", *game.split(), *flags, "--record", f"{name}.jsonl")
    keep(name, game.split(), saved_at)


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
    by_bot("victory", "rpg --seed 1", lambda taken: [
        after(taken, "perk")[0] - 1, after(taken, "onward")[0], after(taken, "guard")[-1], len(taken)])
    by_bot("defeat", "rpg --seed 2 --set difficulty=hard --set party=paladin", lambda taken: [len(taken) - 1],
           "--bot", "brawler")
    victory = actions_of("victory.jsonl")
    by_chance("wanderer", "rpg --seed 3", ["pick:ione", "pick:myrto", "drop:ione", "pick:damon", "start", "buy-advised"],
              300, lambda taken: [2, after(taken, "flee")[0]])
    by_chance("last-region", "rpg --seed 1", victory[:after(victory, "onward")[1]] + ["buy-advised"], 150, lambda _: [])
    by_bot("classic", "rpg --seed 2 --set scenario=classic", lambda _: [250], "--max-turns", "300")
    by_chance("classic-wanderer", "rpg --seed 3 --set scenario=classic --set width=4", [], 150, lambda _: [])
    by_bot("fourth-region", "rpg --seed 4 --set difficulty=easy --plugin out/packs/fourth-region",
           lambda taken: after(taken, "onward")[2:])
    by_bot("ring", "zombie --seed 4", lambda taken: [0, 9, len(taken)])
    by_bot("diver", "diver --seed 1 --plugin out/jars/diver.jar", lambda _: [8])
    by_bot("journey", "rpg --seed 2 --set scenario=journey", lambda taken: [
        after(taken, "relic")[1] - 1, after(taken, "answer")[0] - 1, after(taken, "skill")[0], len(taken)])
    by_chance("journey-wanderer", "rpg --seed 3 --set scenario=journey --plugin out/packs/road-pack --plugin out/packs/fourth-element",
              ["start"], 300, lambda taken: [len(taken) // 2])
    by_bot("thieves", "rpg --seed 1 --plugin out/jars/rpg-extension.jar", lambda _: [60], "--max-turns", "120")
    by_bot("plague-ship", "outbreak --seed 1 --set level=the-plague-ship", lambda taken: [0, 4, len(taken)])
    by_bot("brute", "outbreak --seed 1 --set level=the-brute --plugin out/packs/outbreak-pack", lambda _: [2])
    by_chance("village", "outbreak --seed 1", [], 12, lambda _: [3])
    by_chance("reversi", "reversi --seed 1 --seat white=human --plugin out/jars/reversi.jar", [], 200, lambda taken: [20, len(taken)])
    by_bot("bulls", "bulls --seed 1 --plugin out/jars/bulls.jar", lambda _: [])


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


def freeze_bot_extension():
    stoa("new", "extension", "first-legal", "--mode", "zombie")
    subprocess.run(["mvn", "-B", "-q", "-f", "first-legal", "package", "-DskipTests"], check=True)
    write("out/jars/first-legal.jar", Path("first-legal/target/first-legal.jar").read_bytes())


def freeze_plugins():
    for manifest in CHECKOUT.glob("examples/*/pack.json"):
        shutil.copytree(manifest.parent, f"out/packs/{manifest.parent.name}")
    write("out/packs/fewer/pack.json", b'{"format": 1, "id": "fewer", "name": "Fewer", "mode": "rpg"}\n')
    removed = [("perk", "riposte"), ("weapon", "boar-spear"), ("potion", "thyme-tonic"), ("spell", "hail"),
               ("hero", "myrto"), ("monster", "pan-crab"), ("difficulty", "hard"), ("scenario", "classic")]
    entries = ",\n".join(json.dumps({"type": kind, "id": name, "remove": True}) for kind, name in removed)
    write("out/packs/fewer/removed.json", f"[\n{entries}\n]\n".encode())
    tables = CHECKOUT / "app/src/test/resources/tables/slash-header"
    stoa("import", str(tables), "--mode", "rpg", "--out", "out/packs/replaced", "--replace-base")
    for for_editors in [*Path("out/packs/replaced").glob("*.schema.json"), Path("out/packs/replaced/.vscode/settings.json")]:
        for_editors.unlink()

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
    bots = [bot["id"] for bot in json.loads(stoa("list", "bots", "--mode", "rpg", "--format", "json"))]
    thinkers = ",".join(bot for bot in bots if bot != "random")
    classic = "rpg --set scenario=classic --max-turns 300"
    diver = "diver --plugin FIXTURES/jars/diver.jar"
    for bot in bots:
        yield printed("words", f"run rpg --seed 11 --bot {bot} --max-turns 2000")
        yield printed("words", f"run {classic} --seed 12 --bot {bot}")
    for game in ["zombie --seed -5", "zombie --seed 999 --set dice=glibc --set size=25", f"{diver} --seed 2",
                 "outbreak --seed 2"]:
        yield printed("words", f"run {game}")
    for games in [
        f"rpg --runs 8 --vary bot={thinkers} --vary difficulty=easy,normal,hard",
        "rpg --runs 8 --vary party=warrior,sorcerer+paladin,paladin+paladin+paladin",
        "rpg --runs 10 --bot random --max-turns 1000",
        f"{classic} --runs 10 --vary bot={','.join(bots)}",
        "rpg --set scenario=classic --runs 3",
        "rpg --runs 8 --plugin FIXTURES/packs/rpg-pack --plugin FIXTURES/packs/fourth-region",
        "rpg --runs 8 --plugin FIXTURES/packs/fewer",
        "rpg --runs 8 --max-turns 500 --plugin FIXTURES/packs/replaced",
        "zombie --runs 20 --vary size=1,2,30,1000 --vary dice=stoa,glibc",
        "zombie --runs 20 --vary cure=0,100 --set rounds=0 --plugin FIXTURES/packs/ring-pack",
        f"{diver} --runs 20 --vary bot=careful,random",
        "rpg --set scenario=journey --runs 8 --vary bot=tactician,by-the-book --vary tier=0,5",
        "outbreak --runs 8 --vary bot=solver,greedy,random,idle",
        "reversi --plugin FIXTURES/jars/reversi.jar --runs 2 --vary seat.black=mcts:20,random --seat white=mcts:10",
        "bulls --plugin FIXTURES/jars/bulls.jar --runs 5",
    ]:
        yield printed("runs", f"simulate {games} --seed 100 --runs-file HOME/runs.csv")
    for form in ["json", "csv"]:
        yield printed(form, f"simulate zombie --seed 1 --runs 2000 --vary cure=0,50 --format {form}")
        yield printed(form, f"simulate rpg --seed 1 --runs 20 --format {form}")
    for what in ["modes", "options", "bots", "packs", "content", "saves", "recordings"]:
        yield printed("fields", f"list {what} --format json")
        yield printed("ids", f"list {what} --format json")
    yield printed("fields", "play rpg --seed 3 --json", ["nap", *actions_of("wanderer.jsonl")[:120]])
    yield printed("fields", "play zombie --seed 4 --json", actions_of("ring.jsonl"))
    yield printed("fields", "play outbreak --seed 1 --json", [":hint", "wait", ":undo", *actions_of("village.jsonl")])
    yield printed("fields", "play reversi --seed 1 --json --seat white=human --plugin FIXTURES/jars/reversi.jar", actions_of("reversi.jsonl"))
    yield printed("fields", "play bulls --seed 1 --json --brief --plugin FIXTURES/jars/bulls.jar", ["hide:1234"])
    yield printed("fields", "list seats --mode reversi --format json --plugin FIXTURES/jars/reversi.jar")
    yield printed("fields", "list extensions --format json --plugin FIXTURES/jars/rpg-extension.jar")
    yield printed("fields", "scores --format json")
    chance = random.Random(1)
    for game in ["rpg --seed 1", "rpg --seed 2", "rpg --seed 3", "rpg --seed 4 --set scenario=classic", "zombie --seed 1",
                 "rpg --seed 5 --set scenario=journey", "outbreak --seed 1"]:
        answers = chance.choices([*"1112233456789000", *"aaabcdefgstxxxy", ""], k=500)
        yield printed("save", f"play {game} --plain --save piped", answers)


def outputs_with_seats():
    """Every move of the search bot, and saves that go on with bots in their seats, with undo, or to a score."""
    reversi = "reversi --seed 2 --plugin FIXTURES/jars/reversi.jar"
    bulls = "bulls --seed 2 --plugin FIXTURES/jars/bulls.jar"
    for game in [f"{reversi} --seat black=mcts:30 --seat white=mcts:10", f"{reversi} --bot mcts --max-turns 2",
                 f"{bulls} --seat first=mcts:20 --seat second=mcts:5",
                 "zombie --seed 1 --bot first-legal --plugin FIXTURES/jars/first-legal.jar"]:
        yield printed("actions", f"run {game} --record HOME/game.jsonl")

    def resumed(name, game, before, after):
        kept_save(name, game.replace("FIXTURES", "out"), before)
        return printed("answers", f"resume {name} --json --brief" + "".join(re.findall(r" --plugin \S+", game)), after, name)

    against = f"{reversi} --seat white=mcts:10"
    lines = hinted(against.replace("FIXTURES", "out"), 4)
    yield resumed("reversi-bot", against, [*lines[:3], ":undo"], [":undo", *lines[1:], ":undo", ":undo"])
    lines = actions_of("reversi.jsonl")
    yield resumed("reversi-people", f"{reversi} --seat white=human", lines[:-2], [":undo", *lines[-3:], ":undo", lines[-1]])
    for name, second in ("bulls-bot", "mcts:5"), ("bulls-people", "human"):
        game = f"{bulls} --seat second={second}"
        lines = hinted(game.replace("FIXTURES", "out"), 30)
        yield resumed(name, game, lines[:3], lines[3:])
    lines = actions_of("plague-ship.jsonl")
    yield resumed("outbreak-undone", "outbreak --seed 1 --set level=the-plague-ship", [*lines[:3], ":undo"],
                  [":undo", ":hint", *lines[1:]])
    journey = "rpg --seed 2 --set scenario=journey"
    turns = [json.loads(line) for line in Path("journey.jsonl").read_text().splitlines()[1:]]
    lines = [turn["action"] for turn in turns]
    parched = next(turn["turn"] for turn in turns if any("parched" in message for message in turn["messages"]))
    yield resumed("journey-parched", journey, lines[:parched], lines[parched:parched + 20])
    yield resumed("journey-last-move", journey, lines[:-1], lines[-1:])


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        fixtures = CHECKOUT / "app/src/test/resources/released" / stoa("--version").split()[1]
        freeze_plugins()
        freeze_bot_extension()
        freeze_games()
        freeze_home()
        for name, pinned in ("outputs", outputs), ("outputs-seats", outputs_with_seats):
            write(f"out/{name}.jsonl.gz", "".join(json.dumps(output) + "\n" for output in pinned()).encode())
        for file in Path("out").rglob("*"):
            target = fixtures / file.relative_to("out")
            if file.is_file() and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, target)


if __name__ == "__main__":
    main()
