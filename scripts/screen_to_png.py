#!/usr/bin/python3
"""Draws terminal screens, saved with their colour codes, two to a row in a PNG file.

usage: screen_to_png.py OUT.png SCREEN...

Needs Debian's python3-rich, pango1.0-tools and fonts-dejavu-core.
"""

import html
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.text import Text

INK, PAPER = "#d8d8d8", "#14141a"


def markup(text, style):
    ink, paper = (usual if colour is None or colour.is_default else colour.get_truecolor().hex
                  for colour, usual in [(style.color, INK), (style.bgcolor, PAPER)])
    if style.reverse:
        ink, paper = paper, ink
    return f'<span color="{ink}" background="{paper}" weight="{"bold" if style.bold else "normal"}">{html.escape(text)}</span>'


screens = [Text.from_ansi(Path(name).read_text(encoding="utf-8").rstrip("\n"), end="").split("\n") for name in sys.argv[2:]]
rows = [Text("  ").join(lines) for first in range(0, len(screens), 2) for lines in zip(*screens[first:first + 2])]
pieces = Text("\n", end="").join(rows).render(Console())
with tempfile.NamedTemporaryFile("w", encoding="utf-8") as page:
    page.write("".join(markup(piece.text, piece.style or Style()) for piece in pieces))
    page.flush()
    subprocess.run(["pango-view", "--no-display", "--markup", "--font=DejaVu Sans Mono 11", f"--background={PAPER}",
                    "--margin=12", f"--output={sys.argv[1]}", page.name], check=True)
