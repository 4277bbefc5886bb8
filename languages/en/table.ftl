### The table as a player sees it, and what they are to do. `$card` is a card's name, `$cards` a list of them, and `$count` a number of cards.

## Whose move it is.

todo-turn = { $player-who ->
    [you] It is your turn.
   *[other] It is { $player }'s turn.
}
todo-turn-paused = { $player-who ->
    [you] It is your turn; `wait` if no one jumps in.
   *[other] It is { $player }'s turn; `wait` if no one jumps in.
}
todo-must-name-color = { $player } must name the colour.
todo-must-play-more = { $player } must play another of that number.
todo-may-play-drawn = { $player } may play the drawn card.
todo-may-play-drawn-or-pass = { $player } may play the drawn card if it fits, or pass.
# `$commands` is a list such as "`catch` or `wait`".
todo-chance = { $player-who ->
    [you] The bots wait: you may { $commands }.
   *[other] The bots wait: { $player } may { $commands }.
}
todo-in-next-deal = You are in the next deal.
todo-waiting-for-seat = You will be dealt in once a seat is free.

## To someone who types. `$cards` is "Red 5 or Wild", or else todo-marked-card.

todo-marked-card = a card marked *
todo-play-or-draw = Play { $cards }, or `draw`.
todo-play = Play { $cards }.
todo-draw = No card fits: `draw`.
# In a room `say` is the command that chats, so another verb is used.
todo-play-or-keep = { $card } fits. Play it? { $room ->
    [yes] Type
   *[no] Say
} `yes` or `no`.
todo-play-drawn = { $card } fits, and must be played: `play`.
todo-pass = The card doesn't fit: `pass`.
todo-play-more = Go on with { $cards }.
todo-jump-in = You can `jump in` with { $cards }.
# These two are on the page as well. `$colors` is "red, yellow, blue or green".
todo-color = Choose the colour: { $colors }.
todo-color-to-draw = Choose the colour that you must draw until: { $colors }.
todo-take = `draw` { $count } { $count ->
    [one] card
   *[other] cards
}.
todo-take-or-stack = `draw` { $count } { $count ->
    [one] card
   *[other] cards
}, or pass them on with { $cards }.
todo-take-until = `draw` until you get { $color }.
# Follows one of the last three. With `$more`, the `$count` cards come on top of those drawn until the colour shows.
todo-challenge = Or `challenge`: if { $player-who ->
    [you] you
   *[other] { $player }
} held any { $color }, they draw instead; if not, you draw { $more ->
    [yes] { $count } more
   *[no] { $count }
}.
todo-challenge-unnamed = Or `challenge`: if they held any { $color }, they draw instead; if not, you draw { $more ->
    [yes] { $count } more
   *[no] { $count }
}.

## To someone who taps: the line above the hand, on a phone. Keep these short. The cards that can be played are raised.

todo-tap-seat-back = A bot is playing for you. Tap anywhere to take your seat back.
todo-tap-uno = Quick, tap UNO!
todo-tap-turn = { $player }'s turn
todo-tap-play-or-draw = Your turn! Tap a raised card, or draw.
todo-tap-play = Your turn! Tap a raised card.
todo-tap-draw = Your turn. No card fits, so draw.
todo-tap-play-or-keep = The new card fits! Play it, or pass.
todo-tap-play-drawn = The new card fits. Play it!
todo-tap-pass = The new card doesn't fit, so pass.
todo-tap-play-more = Now tap the next card.
todo-tap-jump-in = You can jump in!
todo-tap-take = Draw { $count } { $count ->
    [one] card
   *[other] cards
}.
todo-tap-take-or-stack = Draw { $count } { $count ->
    [one] card
   *[other] cards
}, or pass them on with a raised card.
todo-tap-take-until = Draw until you get { $color }.
# As todo-challenge. "They" is whoever played the card.
todo-tap-challenge = Or challenge: if they held any { $color }, they draw instead; if not, you draw { $more ->
    [yes] { $count } more
   *[no] { $count }
}.

## Questions about a move. The choices follow.

ask-color = Which colour?
ask-who-draws = Who draws?
ask-swap = Swap with whom?
ask-card = Which card?
ask-move = Which move?

## Answers to commands that only look.

# `$answer` shows cards that the reader is not meant to see.
look-peek = (peek) { $answer }
# `$code` is an error's code, and `$error` its message.
look-refused = Refused ({ $code }): { $error }
look-removed = Removed { $card }.
look-hand-points = { $player }: { $cards } ({ $points } { $points ->
    [one] point
   *[other] points
})
look-no-moves = No move is open in this view.
look-cancelled = Nothing was played.
look-empty-log = The log has nothing to show.
look-card = { $card }: action code { $code }, value { $value }
# Each is followed by a comparison such as "Red 5 < Blue 7".
look-by-symbol = By symbol:
look-by-color = By colour:
look-by-both = By both:
# `$scores` is "Ann 20, Bob 0", or else look-no-players. `$target` is the score that ends the match.
look-scores-single = Scores (a single round): { $scores }
look-scores-rounds = Scores ({ $rounds } { $rounds ->
    [one] round
   *[other] rounds
}): { $scores }
look-scores-target = Scores (target { $target }): { $scores }
look-scores-target-or-rounds = Scores (target { $target }, or { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}): { $scores }
look-no-players = no players
look-rules = Rules: { $rules }, for { $least } to { $most } players.
look-box-changed = The box has been changed, and `box` shows it.

## The answer to `state`. `$deck` and `$discards` are numbers of cards.

# `$phase` is a code: color, turn, drawn, more, penalty, round-over or match-over.
look-state = Round { $round }, phase { $phase }, running { $direction ->
    [forward] forward
   *[reversed] reversed
}. Top card { $card }; deck { $deck }, discards { $discards }.
look-setup = Phase setup; deck { $deck }.
look-side = The { $side ->
    [light] light
   *[dark] dark
} side is in play.
look-side-and-back = The { $side ->
    [light] light
   *[dark] dark
} side is in play; the deck shows { $card }.
# A player's row, after their name.
look-row-out = { $points } { $points ->
    [one] point
   *[other] points
}, out
look-row-count = { $points } { $points ->
    [one] point
   *[other] points
}, { $count } { $count ->
    [one] card
   *[other] cards
}
look-row-cards = { $points } { $points ->
    [one] point
   *[other] points
}, { $count } { $count ->
    [one] card
   *[other] cards
}: { $cards }
# Follows the row after a semicolon: the other sides of two-sided cards.
look-row-backs = backs: { $cards }
look-at-stake = At stake: { $count } { $count ->
    [one] card
   *[other] cards
}.
# In the order in which they went out.
look-places = Places: { $players }.
# They have not called UNO, and can be caught.
look-exposed = Exposed: { $player }.
look-winner = Last round's winner: { $player }.
look-champion = Champion: { $player }.

## On the picture of a card, which is as wide as the longest of the colours, Wild and Skip, from 6 to 10 columns. The rest is cut off.

panel-face-reverse = Rev
panel-face-skip-everyone = SkpAll
panel-face-discard-all = DscAll
panel-face-reverse-draw-four = Rev+4
panel-face-roulette = Roulet
panel-face-shuffle-hands = Shuf
# A wild whose colour has been named.
panel-face-wild = Wild
# A wild in the hand, under the title "Wild": any colour.
panel-face-any = any

## Beside the picture of the top card. Each should fit in 30 columns, with what is put into it.

panel-top = Top: { $card }
panel-deck = Deck: { $count } { $count ->
    [one] card
   *[other] cards
}
# `$card` is the side of the deck's top card that shows.
panel-deck-back = Deck: { $count }, back { $card }
panel-round-to = Round { $round }, playing to { $target }
panel-round-of = Round { $round } of { $rounds }

## The rest of the panel that is shown before each move.

# `$counts` is "Ann 7 → Bob 3".
panel-counts = Cards: { $counts }
# One of those counts: a last card, with UNO called and without.
panel-last-card = { $player } 1!
panel-last-card-no-call = { $player } 1 (no call)
panel-backs = { $player }'s backs: { $cards }
# `$partners` is a list of panel-partner.
panel-team = Team: { $player } with { $partners }
panel-partner = { $player-who ->
    [you] you
   *[other] { $player }
}
# Headings, to which a colon is added.
panel-hand = { $player-who ->
    [you] Your hand
   *[other] { $player }'s hand
}
panel-own-hand = Your hand
panel-near-mercy = You hold { $count }; at { $limit } you are out.
# In a room `say` is the command that chats, so another verb is used.
panel-call-now = { $room ->
    [yes] Type
   *[no] Say
} `uno` before you are caught!
panel-catch = { $player } didn't call UNO: `catch`!
panel-multiples = Equal numbers can go together: `{ $command }`.
panel-call-due = Add `uno` to your play, or you can be caught.
# These two follow an offer to catch or to jump in.
panel-or-enter = Or press Enter to go on.
panel-or-wait = Or `wait`.
panel-bots-held = Enter lets the bots go on.

## The end of a round.

summary-places = Places: { $players }
summary-holds = { $player-who ->
    [you] { $player } have { $cards }
   *[other] { $player } has { $cards }
}
summary-knocked-out = { $player-who ->
    [you] { $player } are knocked out
   *[other] { $player } is knocked out
}
summary-knocked-out-points = { $player-who ->
    [you] { $player } are knocked out: { $points } { $points ->
        [one] point
       *[other] points
    }
   *[other] { $player } is knocked out: { $points } { $points ->
        [one] point
       *[other] points
    }
}
summary-points = { $points } { $points ->
    [one] point
   *[other] points
}
# `$parts` is "5 + 20".
summary-sum = { $parts } = { $points } { $points ->
    [one] point
   *[other] points
}
# `$sum` is summary-points or summary-sum.
summary-scorer = { $player-who ->
    [you] { $player } score { $sum }.
   *[other] { $player } scores { $sum }.
}
summary-team-scorer = { $player-who ->
    [you] The team of you scores { $sum }.
   *[other] The team of { $player } scores { $sum }.
}
# One of `$scores`, which is a list such as "Ann 20, Bob 0".
summary-eliminated = { $player } { $points } (out)
summary-final = Final scores: { $scores }
summary-after-round = Scores after round { $round } of { $rounds }: { $scores }
summary-first-to = Scores, first to { $target }: { $scores }
summary-lowest-wins = Scores, lowest wins at { $target }: { $scores }
summary-out-at = Scores, out at { $target }: { $scores }
summary-review = `review` judges your moves.
summary-review-named = `review NAME` judges a player's moves.
summary-next-round = Enter deals the next round.
summary-rematch = `rematch` deals another match.

## What `undo` took back. `$what` is a list of the items that follow.

undone-list = Took back { $what }.
undone-play = { $player-who ->
    [you] your { $card }
   *[other] { $player }'s { $card }
}
undone-color = { $player-who ->
    [you] your choice of { $color }
   *[other] { $player }'s choice of { $color }
}
undone-draw = { $player-who ->
    [you] your draw
   *[other] { $player }'s draw
}
undone-pass = { $player-who ->
    [you] the end of your turn
   *[other] the end of { $player }'s turn
}
undone-uno = { $player-who ->
    [you] your UNO call
   *[other] { $player }'s UNO call
}
undone-catch = { $player-who ->
    [you] your catch
   *[other] { $player }'s catch
}
undone-challenge = { $player-who ->
    [you] your challenge
   *[other] { $player }'s challenge
}
undone-leave = { $player-who ->
    [you] your leaving
   *[other] { $player }'s leaving
}
undone-wait = letting a chance go by
# `$item` is one of the moves above, and `$count` the bots' moves that followed it.
undone-with-replies = { $item } (and { $count } { $count ->
    [one] move
   *[other] moves
} after it)
undone-game = the change of game
undone-deal = the deal
undone-abandon = the end of the match
undone-seating = the change of seats
undone-arrangement = the arrangement
undone-rules = the change of rules
undone-seed = the new seed
undone-bots = the switching of the bots
undone-repeat = a repeated call
undone-earlier = { $count } { $count ->
    [one] earlier command
   *[other] earlier commands
}
