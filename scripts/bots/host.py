#!/usr/bin/env python3
"""A chat host. Reads `NAME TEXT` lines, as Ann or Bob would type them, and says who is told what.

Usage: host.py [UNO [FLAG...]]
"""
import json
import subprocess
import sys

command = (sys.argv[1:] or ["uno"]) + ["run", "--json", "-"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as uno:

    def send(line, speaker="host"):
        print(line, file=uno.stdin, flush=True)
        reply = json.loads(uno.stdout.readline())
        if not reply["ok"]:
            print(f"to {speaker}:", reply["error"]["message"])
            return
        for event in reply["events"]:
            private = event.pop("private", None)
            # The table's pause for one player is itself a secret.
            if event["type"] != "waiting":
                print("to all:", json.dumps(event))
            if private:
                print(f"to {private.pop('to')}:", json.dumps(private))
        if reply["data"] is not None:
            print(f"to {speaker}:", json.dumps(reply["data"]))

    for line in ("players Ann Bob Robot", "bot Robot hard", "start"):
        send(line)
    for line in sys.stdin:
        name, _, text = line.strip().partition(" ")
        send(json.dumps({"as": name, "command": text}), name)
