### Hints and reviews. They speak to whoever made the move, as "you"; $player is someone else at the table.

## Moves, with no capital and no full stop.
## $form is `command` for a move that is advised ("play Red 5"), and `gerund` for one that is spoken of within a sentence:
## $made, $better, $best, $obvious and $beaten below. A gerund is a subject or an object there, so an infinitive or a noun may suit.

hint-move-play = { $form ->
    [command] play { $card }
   *[gerund] playing { $card }
}
hint-move-jump-in = { $form ->
    [command] jump in with { $card }
   *[gerund] jumping in with { $card }
}
hint-move-color = { $form ->
    [command] name { $color }
   *[gerund] naming { $color }
}
hint-move-take = { $form ->
    [command] take the cards
   *[gerund] taking the cards
}
hint-move-draw = { $form ->
    [command] draw
   *[gerund] drawing
}
hint-move-pass = { $form ->
    [command] keep the card just drawn
   *[gerund] keeping the card just drawn
}
hint-move-challenge = { $form ->
    [command] challenge
   *[gerund] challenging
}
hint-move-catch = { $form ->
    [command] catch the missed UNO
   *[gerund] catching the missed UNO
}
hint-move-uno = { $form ->
    [command] call UNO
   *[gerund] calling UNO
}
hint-move-wait = { $form ->
    [command] wait
   *[gerund] waiting
}
hint-move-leave = { $form ->
    [command] leave
   *[gerund] leaving
}

## A play with its choices. $play is `hint-move-play` or `hint-move-jump-in`, with any of these that come earlier in this list.

# The card makes $player draw.
hint-move-aiming = { $player-who ->
    [you] { $play } at you
   *[other] { $play } at { $player }
}
hint-move-naming = { $form ->
    [command] { $play } and name { $color }
   *[gerund] { $play } and naming { $color }
}
# Hands are swapped.
hint-move-swapping = { $play } and { $form ->
    [command] swap
   *[gerund] swapping
} with { $player-who ->
    [you] you
   *[other] { $player }
}
# A second card of the same $kind ("5", "Skip") follows in this turn. English needs only one $form.
hint-move-another = { $form ->
   *[either] { $play } and another { $kind }
}
# $play is a command.
hint-move-calling = { $play }, and call UNO
# In these two, $play is a gerund.
hint-move-with-call = { $play } with the UNO call
hint-move-without-call = { $play } without the UNO call

## A line of a hint. $command is what to type, and $chance is a `hint-percent`.

hint-percent = { $number }%
hint-wins = { $stake ->
    [match] { $command }: wins the match { $chance } of the time.
   *[round] { $command }: wins { $chance } of the time.
}
# As good as the best move, which is on the line above.
hint-equal = { $command }: about as good.
# $line is the line so far, which ends a sentence. $remark is a `reason-*` or one of the clauses below, given a capital.
hint-remark = { $line } { $remark }.

## Whole clauses, with no capital and no full stop. Each is the $remark of `hint-remark`.

# $beaten is a move, and $reason is a `reason-*`.
hint-beats = it beats { $beaten }, since { $reason }
hint-bluff = it is a bluff: if { $player-who ->
    [you] you challenge
   *[other] { $player } challenges
}, you draw { $count } { $count ->
    [one] card
   *[other] cards
}
hint-bluff-for-color = { $player-who ->
    [you] it is a bluff: if you challenge, you draw until the colour shows
   *[other] it is a bluff: if { $player } challenges, you draw until the colour shows
}
# In these two, "it" is a challenge.
hint-wrong-challenge = { $count ->
    [one] if it is wrong, you draw { $count } card
   *[other] if it is wrong, you draw { $count } cards
}
hint-wrong-challenge-for-color = if it is wrong, you draw for the colour, and more

## Why a move is better. Each is a whole clause, with no capital and no full stop, in which "it" is that move.
## It is the $reason of `hint-beats`, `review-better-since` and `review-better-than-since`: "Drawing was better, since no card fits."
## It is also a sentence by itself, as the $remark of `hint-remark`: "No card fits."
## So give it the word order of a main clause, and where "since" would change that, use a colon or the like in those three.

reason-goes-out = it empties your hand
reason-catches = { $player-who ->
    [you] you have not called UNO, and must then take cards
   *[other] { $player } has not called UNO, and must then take cards
}
reason-calls-uno = no one can then catch you
reason-nothing-fits = no card fits
# In these two, $often is a `reason-often`.
reason-likely-bluff = { $player-who ->
    [you] you are bluffing here { $often }, and must then take the cards
   *[other] { $player } is bluffing here { $often }, and must then take the cards
}
reason-unlikely-bluff = { $player-who ->
    [you] you are bluffing here { $often }, and a wrong challenge costs 2 more cards
   *[other] { $player } is bluffing here { $often }, and a wrong challenge costs 2 more cards
}
# The move is a challenge.
reason-shows-hand = { $player-who ->
    [you] right or wrong, you get to see your hand
   *[other] right or wrong, you get to see { $player }'s hand
}
reason-passes-penalty = it passes { $count } { $count ->
    [one] card
   *[other] cards
} on to { $player-who ->
    [you] you
   *[other] { $player }
}
reason-leaves-fewer = { $count ->
    [one] it leaves you with { $count } card instead of { $instead }
   *[other] it leaves you with { $count } cards instead of { $instead }
}
reason-sheds = it gets rid of a card
reason-keeps-wild = it saves your { $card } for a time when nothing else fits
reason-keeps = it saves your { $card } for later
reason-strikes = it hits { $player-who ->
    [you] you
   *[other] { $player }
} with { $count } { $count ->
    [one] card
   *[other] cards
}
reason-leaves-color = it leaves you { $count } { $color } { $count ->
    [one] card
   *[other] cards
} to follow with, and the other move leaves { $instead ->
    [0] none
   *[other] { $instead }
} of its colour
reason-cannot-play = { $player-who ->
    [you] you cannot then play before your next turn
   *[other] { $player } cannot then play before your next turn
}

## More reasons, for the same sentences. $often is a `reason-often-*`, which compares the two moves: "3 times in 10 instead of 7".

# $player had to draw, $count times, when $color was in force.
reason-drew-on = { $player-who ->
    [you] you
   *[other] { $player }
} drew on { $count ->
    [1] { $color }
    [2] { $color } twice
   *[other] { $color } { $count } times
}, and so can play { $often }
# The backs of two-sided cards can be seen.
reason-backs = { $player-who ->
    [you] to judge by the backs, you can then play { $often }
   *[other] to judge by the backs, { $player } can then play { $often }
}
reason-can-play = { $player-who ->
    [you] you can then play { $often }
   *[other] { $player } can then play { $often }
}
reason-other-goes-out = { $player-who ->
    [you] you go out before your next turn { $often }
   *[other] { $player } goes out before your next turn { $often }
}
reason-can-follow = you can play on your next turn { $often }
reason-is-penalised = you are then hit by a penalty { $often }
reason-runs-out = you go out without drawing again { $often }
reason-guilty = the challenge is right { $often }

## How often something happens: the $often of the reasons above.

reason-often = { $times ->
    [0] hardly ever
    [1] once in 10
    [10] nearly always
   *[other] { $times } times in 10
}
# $times is from 2 to 9.
reason-often-in-ten = { $times } times in 10 instead of { $instead }
reason-often-in-hundred = { $times ->
    [1] once in 100 instead of { $instead } times
   *[other] { $times } times in 100 instead of { $instead }
}
# Both are a `reason-often`.
reason-often-instead = { $often }, instead of { $instead }

## What to do next time: the $lesson of `review-heading`.

lesson-goes-out = When you can play your last card, play it.
lesson-catches = Watch for a missed UNO call, and catch it.
lesson-calls-uno = Call UNO when you are down to one card.
lesson-sheds = A card that fits is usually worth playing.
lesson-likely-bluff = Challenge a player who probably held the old colour.
lesson-unlikely-bluff = Challenge only when you have a reason to suspect a bluff.
lesson-shows-hand = A look at another player's hand can be worth two cards.
lesson-passes-penalty = Pass a penalty on when you can.
lesson-leaves-fewer = Count how many cards each move would leave you.
lesson-keeps-wild = Save your wilds for the end, even if you have to draw.
lesson-keeps = Save your strong cards for when they matter.
lesson-strikes = Use a draw card while it can still slow someone down.
lesson-leaves-color = Stay in the colour that you hold most of.
lesson-partner = Help your partner to play.
lesson-drew-on = Remember which colours made the others draw.
lesson-can-play = Make it hard for the others to follow your card.
lesson-other-goes-out = When someone is close to going out, stopping them comes first.
lesson-can-follow = Leave yourself a card to play on your next turn.
lesson-is-penalised = Think about what could come back at you.
lesson-runs-out = Plan the order of your last cards, so that each fits on the one before.
lesson-no-choice = There was no choice to make.
lesson-no-mistake = No move was clearly wrong.
lesson-no-reason = There was a better move to find.

## A review of the round of $player. Chances are each a `hint-percent`.

review-heading = { $player-who ->
    [you] Round { $round }. { $lesson }
   *[other] Round { $round }, for { $player }. { $lesson }
}
# Above the chart.
review-chance = { $stake ->
    [match] Your chance to win the match:
   *[round] Your chance to win the round:
}
# Before the numbers of the turns under the chart. At most 7 columns.
chart-turn = turn
# $top is the card on the pile, and $hand is a list of cards.
review-moment = Turn { $turn }, on { $top }, you held { $hand }.
# $made is a move. $verdict is the sentence `review-better` or `review-better-since`.
review-blame = After { $made }, your chance fell from { $before } to { $after }. { $verdict }
# $verdict is the sentence `review-better-than` or `review-better-than-since`.
review-praise = Well played! { $verdict } It gave you { $chance } instead of { $instead }.
review-lucky = Luck was on your side.
review-unlucky = Luck was against you.
review-left-out = { $count ->
    [one] The round was very long, so your first { $count } move are left out.
   *[other] The round was very long, so your first { $count } moves are left out.
}
# The sentence `review-left-out`, and the one on luck.
review-summary = { $length } { $luck }

## Verdicts. The program gives each a capital, whatever comes first. $better, $made and $obvious are moves, and $reason is a `reason-*`.

review-better = { $better } was better.
review-better-since = { $better } was better, since { $reason }.
review-better-than = { $made } was better than { $obvious }.
review-better-than-since = { $made } was better than { $obvious }, since { $reason }.

## After `retry`. $best is the best move. The chances are $chance for the new move, $earlier for the first try and $most for the best.

review-retry-same = That is the same move as before. It gives you { $earlier }, and { $best } gives { $most }.
review-retry-best = That is the best move. It gives you { $most } instead of { $earlier }.
review-retry-other = { $outcome ->
    [better] That is better than before.
    [worse] That is worse than before.
   *[equal] That is about as good as before.
} It gives you { $chance }, your first try gave { $earlier }, and { $best } gives { $most }.
