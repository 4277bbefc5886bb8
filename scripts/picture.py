#!/usr/bin/env python3
"""Plays a turn at the real prompt, and draws what the terminal showed as SVG. It needs Unix.

Usage: picture.py UNO > docs/prompt.svg
"""

import fcntl
import os
import pty
import re
import struct
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from html import escape

SEED = "4"
# The picture begins with the last of these.
LINES = ["pace off", "name Zoë", "new", "play the wild"]
ANSWER = "blue"
COLUMNS = 72
PROMPTS = ("uno> ", "Which colour? ")

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
PLAIN = "#d8dee4"
INKS = {"91": "#ff6b66", "33": "#f2c94c", "94": "#62a8ff", "32": "#52c46b", "95": "#d68cff"}
# The sides of its cell that each line-drawing character reaches, and whether it is heavy.
STROKES = {"─": "lr", "│": "tb", "╭": "rb", "╮": "lb", "╰": "rt", "╯": "lt"}
HEAVY_STROKES = {"━": "lr", "┃": "tb", "┏": "rb", "┓": "lb", "┗": "rt", "┛": "lt"}


def read_to_prompt(terminal: int) -> str:
    shown = b""
    while not shown.decode(errors="ignore").endswith(PROMPTS):
        shown += os.read(terminal, 4096)
    return shown.decode()


def play(uno: str) -> str:
    """What the screen shows from the last of LINES on."""
    terminal, child_side = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 50, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        # On a dumb terminal there is no line editor, so the only escapes are those for colour.
        environment = {"HOME": home, "TERM": "dumb", "CLICOLOR_FORCE": "1"}
        with subprocess.Popen([uno, "--seed", SEED], stdin=child_side, stdout=child_side, env=environment):
            os.close(child_side)
            screens = [read_to_prompt(terminal)]
            for line in [*LINES, ANSWER]:
                os.write(terminal, f"{line}\n".encode())
                screens.append(read_to_prompt(terminal))
            os.write(terminal, b"quit\n")
    return (PROMPTS[0] + "".join(screens[-2:])).replace("\r", "")


def runs(line: str) -> Iterator[tuple[str, str, bool]]:
    """Each stretch of a line in one style: its text, its ink, and whether it is bold."""
    ink, bold = PLAIN, False
    for index, part in enumerate(re.split(r"\x1b\[(\d+)m", line)):
        if index % 2 == 0:
            yield part, ink, bold
        elif part == "0":
            ink, bold = PLAIN, False
        elif part == "1":
            bold = True
        else:
            ink = INKS[part]


def stroke(character: str, x: int, y: int, ink: str) -> str:
    """A line-drawing character as a path, since a font's would not meet its neighbours."""
    middle_x, middle_y = x + CELL_WIDTH / 2, y + CELL_HEIGHT / 2
    sides = {
        "l": f"{x} {middle_y}",
        "r": f"{x + CELL_WIDTH} {middle_y}",
        "t": f"{middle_x} {y}",
        "b": f"{middle_x} {y + CELL_HEIGHT}",
    }
    heavy = character in HEAVY_STROKES
    start, end = (sides[side] for side in (HEAVY_STROKES if heavy else STROKES)[character])
    path = f"M{start}{'L' if heavy else 'Q'}{middle_x} {middle_y} {end}"
    return f'<path d="{path}" stroke="{ink}" stroke-width="{3 if heavy else 1}" fill="none"/>'


def draw(line: str, y: int) -> Iterator[str]:
    x = MARGIN
    for text, ink, bold in runs(line):
        for piece in re.findall(r"[\u2500-\u257f]| |[^ \u2500-\u257f]+", text):
            width = CELL_WIDTH * len(piece)
            if piece in STROKES or piece in HEAVY_STROKES:
                yield stroke(piece, x, y, ink)
            elif piece != " ":
                style = f'fill="{ink}"' + (' font-weight="bold"' if bold else "")
                yield f'<text x="{x}" y="{y + 14}" textLength="{width}" {style}>{escape(piece)}</text>'
            x += width


def main() -> None:
    lines = play(sys.argv[1]).split("\n")
    size = f'width="{COLUMNS * CELL_WIDTH + 2 * MARGIN}" height="{len(lines) * CELL_HEIGHT + 2 * MARGIN}"'
    picture = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="15">',
        f'<rect {size} rx="8" fill="#171b22"/>',
        *("".join(draw(line, MARGIN + row * CELL_HEIGHT)) for row, line in enumerate(lines)),
        "</svg>\n",
    ]
    sys.stdout.buffer.write("\n".join(picture).encode())


if __name__ == "__main__":
    main()
