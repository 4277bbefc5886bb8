#!/usr/bin/env python3
"""An UNO engine for the plain rules, as `uno check-engine` talks to it. See docs/classroom.md."""

import json
import random
import sys
from typing import Any

Json = dict[str, Any]

PLAIN: Json = {"cards": "standard", "draw": "one", "drawn": "may-play", "four": "challenge"}
PLAIN |= {"last-card": "any", "last-draw": "drawn", "extra-wilds": "none", "mercy": 0, "rounds": 0}
OFF = ["deflect", "jump-in", "multiples", "must-play", "places", "seven-zero", "stacking", "teams"]
PLAIN |= dict.fromkeys(OFF, "off") | {"scoring": "winner"}


class Illegal(Exception):
    """The move breaks a rule."""


def need(condition: bool) -> None:
    if not condition:
        raise Illegal


def color_of(card: str) -> str:
    return card.split()[0]


def symbol_of(card: str) -> str:
    return card if color_of(card) == "wild" else card.split()[1]


class Round:
    def __init__(self, rules: Json, position: Json) -> None:
        self.rules = rules
        self.at = position
        self.players = {player["name"]: player for player in position["players"]}

    def hand(self, name: str) -> list[str]:
        cards: list[str] = self.players[name]["hand"]
        return cards

    def after(self, name: str) -> str:
        names = list(self.players)
        step = 1 if self.at["direction"] == "forward" else -1
        return str(names[(names.index(name) + step) % len(names)])

    def fits(self, card: str) -> bool:
        return color_of(card) in ("wild", self.at["color"]) or symbol_of(card) == symbol_of(self.at["top"])

    def give(self, name: str, count: int) -> list[str]:
        drawn = []
        for _ in range(count):
            if not self.at["deck"]:
                self.at["deck"], self.at["discards"] = self.at["discards"], []
                random.shuffle(self.at["deck"])
            drawn += self.at["deck"][:1]
            del self.at["deck"][:1]
        self.hand(name).extend(drawn)
        return drawn

    def begin_turn(self, name: str) -> None:
        self.at.update(turn=name, phase="turn", pending=0, drawn=None, suspect=None)

    def move(self, name: str, move: Json) -> None:
        need(self.at["turn"] is not None)
        if move["type"] == "uno":
            return self.call(name)
        if move["type"] == "catch":
            return self.catch(name)
        need(name == self.at["turn"])
        if move["type"] == "color":
            need(self.at["phase"] == "color")
            self.at.update(color=move["color"], phase="turn")
            return None
        self.at["exposed"] = None
        if move["type"] == "play":
            return self.play(name, move)
        if move["type"] == "draw":
            return self.draw(name)
        if move["type"] == "challenge":
            return self.challenge(name)
        need(self.at["phase"] == "drawn")
        return self.begin_turn(self.after(name))

    def call(self, name: str) -> None:
        need(name == self.at["exposed"] or (name == self.at["turn"] and len(self.hand(name)) == 2))
        if name == self.at["exposed"]:
            self.at["exposed"] = None

    def catch(self, name: str) -> None:
        exposed = self.at["exposed"]
        need(exposed not in (None, name))
        next_player = self.after(exposed) if self.at["turn"] == exposed else self.at["turn"]
        need(self.rules["catch"] == "anyone" or name == next_player)
        self.give(exposed, self.rules["uno-penalty"])
        self.at["exposed"] = None

    def draw(self, name: str) -> None:
        need(self.at["phase"] in ("turn", "penalty"))
        drawn = self.give(name, self.at["pending"] or 1)
        if self.at["phase"] == "turn" and drawn and self.fits(drawn[0]):
            self.at.update(phase="drawn", drawn=drawn[0])
        else:
            self.begin_turn(self.after(name))

    def challenge(self, name: str) -> None:
        suspect = self.at["suspect"]
        need(suspect is not None)
        if any(color_of(card) == self.at.get("covered") for card in self.hand(suspect)):
            self.give(suspect, 4)
            self.begin_turn(name)
        else:
            self.give(name, 6)
            self.begin_turn(self.after(name))

    def play(self, name: str, move: Json) -> None:
        card = move["card"]
        symbol = symbol_of(card)
        need(self.at["phase"] == "turn" or card == self.at["drawn"])
        need(card in self.hand(name) and self.fits(card))
        need("target" not in move and "more" not in move)
        need(color_of(card) != "wild" or "color" in move)
        self.hand(name).remove(card)
        self.at["discards"].insert(0, self.at["top"])
        self.at.update(top=card, color=move.get("color", color_of(card)))
        if len(self.hand(name)) == 1 and not move.get("uno") and "called" not in self.at:
            self.at["exposed"] = name
        if not self.hand(name):
            self.give(self.after(name), {"+2": 2, "wild +4": 4}.get(symbol, 0))
            return self.score(name)

        if symbol == "reverse":
            self.at["direction"] = "reversed" if self.at["direction"] == "forward" else "forward"
        victim = self.after(name)
        self.begin_turn(victim)
        if symbol == "+2":
            self.give(victim, 2)
        if symbol in ("skip", "+2") or (symbol == "reverse" and len(self.players) == 2):
            self.begin_turn(self.after(victim))
        if symbol == "wild +4":
            self.at.update(phase="penalty", pending=4, suspect=name)
        return None

    def points(self, card: str) -> int:
        if color_of(card) == "wild":
            return int(self.rules["wild-points"])
        return int(symbol_of(card)) if symbol_of(card).isdigit() else 20

    def score(self, winner: str) -> None:
        cards = [card for name in self.players for card in self.hand(name)]
        self.players[winner]["score"] += sum(map(self.points, cards))
        self.at.update(turn=None, phase="round-over", drawn=None, winner=winner)
        if self.players[winner]["score"] >= self.rules["target"]:
            self.at.update(phase="match-over", champion=winner)


def is_plain(request: Json) -> bool:
    """Whether this engine knows the rules and the move. It does not end a round that has run out of cards."""
    rules, position = request["rules"], request["position"]
    return (
        PLAIN.items() <= rules.items()
        and rules["catch"] != "off"
        and "box" not in rules
        and request["move"]["type"] not in ("wait", "leave")
        and not any(player["out"] for player in position["players"])
        and position["turns"] + 1 < rules["turn-limit"]
        and bool(position["deck"] or position["discards"])
    )


def answer(request: Json) -> Json:
    if not is_plain(request):
        return {"skip": True}
    position = request["position"]
    try:
        Round(request["rules"], position).move(request["player"], request["move"])
    except Illegal:
        return {"ok": False}
    # Whatever is left out is not compared.
    del position["legal"], position["turns"]
    for player in position["players"]:
        player["cards"] = len(player["hand"])
    return {"ok": True, "position": position}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"]} | answer(request)), flush=True)
