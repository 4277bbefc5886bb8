"""A client of a room, which makes its first legal move: guest.py HOST PORT CODE NAME."""

import json
import socket
import sys


def main() -> None:
    host, port, code, name = sys.argv[1:]
    with socket.create_connection((host, int(port))) as connection:
        wire = connection.makefile("rw", encoding="utf-8", newline="\n")
        wire.readline()  # The greeting.
        print("json", f'join {code} "{name}"', sep="\n", file=wire, flush=True)
        for line in wire:
            message = json.loads(line)
            if "error" in message and message["error"]["code"] != "stale":
                sys.exit(message["error"]["message"])
            if "state" not in message:
                continue
            print(message["text"])
            state = message["state"]
            if state["phase"] == "match-over":
                return
            if state["turn"] == name:
                move = {"command": state["legal"][0], "seq": message["seq"]}
                print(json.dumps(move), file=wire, flush=True)


if __name__ == "__main__":
    main()
