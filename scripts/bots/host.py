#!/usr/bin/env python3
"""A chat host. Reads `NAME TEXT` lines, as Ann or Bob would type them, and says who is told what.

Usage: host.py [UNO [FLAG...]]
"""

import json
import subprocess
import sys


def send(uno: "subprocess.Popen[str]", request: dict[str, str]) -> None:
    """Passes one line on, and delivers the reply."""
    assert uno.stdin and uno.stdout
    print(json.dumps(request), file=uno.stdin, flush=True)
    reply = json.loads(uno.stdout.readline())
    texts = reply["text"]["players"]
    if not reply["ok"] and not texts:
        texts = {request.get("as", "the host"): reply["error"]["message"]}
    if "public" in reply["text"]:
        texts = {"watchers": reply["text"]["public"], **texts}
    for recipient, text in texts.items():
        for line in text.splitlines():
            print(f"to {recipient}: {line}")


def main() -> None:
    command = (sys.argv[1:] or ["uno"]) + ["run", "--host", "-"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as uno:
        for setup in ("players Ann Bob Robot", "bot Robot hard", "start"):
            send(uno, {"table": setup})
        for line in sys.stdin:
            name, _, text = line.strip().partition(" ")
            send(uno, {"as": name, "command": text})


if __name__ == "__main__":
    main()
