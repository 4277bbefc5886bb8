#!/usr/bin/env python3
"""A bot that sheds the colour it holds most and saves its wilds. See docs/protocol.md."""

import json
import sys


def worth(move: str, hand: list[str]) -> int:
    words = move.split()
    if words[0] != "play":
        base = {"challenge uno": 100, "challenge four": -2}.get(move, -1)
        return base + sum(card.startswith(words[-1]) for card in hand)
    wild = words[1] == "wild"
    color = next(word for word in words if word in ("red", "yellow", "blue", "green"))
    return sum(card.startswith(color) for card in hand) + (0 if wild else 50)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print("ready", flush=True)
    elif message["type"] == "request":
        state = message["state"]
        hand = next(player["hand"] for player in state["players"] if player["name"] == message["you"])
        move = max(state["legal"], key=lambda move: worth(move, hand))
        print(message["id"], move, "uno" if move.startswith("play") else "", flush=True)
