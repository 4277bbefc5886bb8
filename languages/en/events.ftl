### What happens in a game and at the table. `$card` is a card's name, `$cards` a list of them, and `$count` a number of cards.

## The deal.

event-cut = { $player-who ->
    [you] { $player } cut { $card } for the deal.
   *[other] { $player } cuts { $card } for the deal.
}
event-round-started = { $player-who ->
    [you] Round { $round }. { $player } deal.
   *[other] Round { $round }. { $player } deals.
}
event-holds = { $player-who ->
    [you] { $player } hold { $cards }.
   *[other] { $player } holds { $cards }.
}
event-buried = { $card } cannot open a round, and goes under the deck.
event-first-card = The first card is { $card }.

## Moves.

event-color-named = { $player-who ->
    [you] { $player } name { $color }.
   *[other] { $player } names { $color }.
}
event-jumped-in = { $player-who ->
    [you] { $player } jump in!
   *[other] { $player } jumps in!
}
event-played = { $player-who ->
    [you] { $player } play { $card }.
   *[other] { $player } plays { $card }.
}
event-drew-cards = { $player-who ->
    [you] { $player } draw { $cards }.
   *[other] { $player } draws { $cards }.
}
event-drew-count = { $player-who ->
    [you] { $player } draw { $count ->
        [one] a card
       *[other] { $count } cards
    }.
   *[other] { $player } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
}
event-drew-nothing = { $player-who ->
    [you] { $player } draw nothing, as no card is left.
   *[other] { $player } draws nothing, as no card is left.
}
# What was drawn cannot be played.
event-drew-misfit = { $player-who ->
    [you] { $player } draw { $count ->
        [one] { $cards }, which doesn't fit
       *[other] { $cards }, and none fits
    }.
   *[other] { $player } draws { $count ->
        [one] { $cards }, which doesn't fit
       *[other] { $cards }, and none fits
    }.
}
event-passed = { $player-who ->
    [you] { $player } pass.
   *[other] { $player } passes.
}
event-uno = { $player-who ->
    [you] { $player } call UNO!
   *[other] { $player } calls UNO!
}
event-exposed = { $player-who ->
    [you] { $player } have not called UNO.
   *[other] { $player } has not called UNO.
}
event-caught = { $player-who ->
    [you] { $player } catch { $other-who ->
        [you] you
       *[other] { $other }
    } without the UNO call.
   *[other] { $player } catches { $other-who ->
        [you] you
       *[other] { $other }
    } without the UNO call.
}
# `$other` played a Wild Draw Four, and was `$guilty` if they held the colour in force.
event-challenged = { $player-who ->
    [you] { $player } challenge { $other-who ->
        [you] you
       *[other] { $other }
    }: { $guilty ->
        [yes] it was a bluff
       *[no] it was no bluff
    }.
   *[other] { $player } challenges { $other-who ->
        [you] you
       *[other] { $other }
    }: { $guilty ->
        [yes] it was a bluff
       *[no] it was no bluff
    }.
}
# The same, for a reader who is shown the hand.
event-challenged-shown = { $player-who ->
    [you] { $player } challenge { $other-who ->
        [you] you
       *[other] { $other }
    }: { $guilty ->
        [yes] it was a bluff
       *[no] it was no bluff
    }. { $other } { $other-who ->
        [you] show
       *[other] shows
    } { $cards }.
   *[other] { $player } challenges { $other-who ->
        [you] you
       *[other] { $other }
    }: { $guilty ->
        [yes] it was a bluff
       *[no] it was no bluff
    }. { $other } { $other-who ->
        [you] show
       *[other] shows
    } { $cards }.
}
event-left = { $player-who ->
    [you] { $player } leave, returning { $count } { $count ->
        [one] card
       *[other] cards
    }.
   *[other] { $player } leaves, returning { $count } { $count ->
        [one] card
       *[other] cards
    }.
}
event-joined = { $player-who ->
    [you] { $player } join the match.
   *[other] { $player } joins the match.
}

## What cards do.

event-skipped = { $player-who ->
    [you] { $player } lose the turn.
   *[other] { $player } loses the turn.
}
event-skipped-all = { $player-who ->
    [you] Everyone else loses the turn, and you play again.
   *[other] Everyone else loses the turn, and { $player } plays again.
}
event-reversed = Play now runs { $direction ->
    [forward] forward
   *[reversed] reversed
}.
event-direction-changed = Play changes direction.
# They must draw so many, unless they can pass them on or challenge.
event-threatened = { $player-who ->
    [you] { $player } face { $count } { $count ->
        [one] card
       *[other] cards
    }.
   *[other] { $player } faces { $count } { $count ->
        [one] card
       *[other] cards
    }.
}
event-threatened-until-color = { $player-who ->
    [you] { $player } are to draw until that colour shows.
   *[other] { $player } is to draw until that colour shows.
}
event-swapped = { $player-who ->
    [you] { $player } swap hands with { $other-who ->
        [you] you
       *[other] { $other }
    }.
   *[other] { $player } swaps hands with { $other-who ->
        [you] you
       *[other] { $other }
    }.
}
event-rotated = Every hand passes to the next player.
event-shuffled = All hands are shuffled together and dealt out.
# The new hand after a swap or a shuffle.
event-received = { $player-who ->
    [you] { $player } get { $cards }.
   *[other] { $player } gets { $cards }.
}
# "It" is the Discard All that was just played.
event-discarded = { $player-who ->
    [you] { $player } discard { $card } with it.
   *[other] { $player } discards { $card } with it.
}
# From the deck, for all to see.
event-revealed = { $player-who ->
    [you] { $player } turn up { $card }.
   *[other] { $player } turns up { $card }.
}
event-turned-over = Everything turns over to the { $side ->
    [light] light
   *[dark] dark
} side. The top card is { $card }.
event-refilled = The discards refill the deck with { $count } { $count ->
    [one] card
   *[other] cards
}.

## The end of a round or a match.

event-round-won = { $player-who ->
    [you] { $player } win the round.
   *[other] { $player } wins the round.
}
event-blocked-no-cards = No one has played or drawn: the round is blocked.
event-blocked-turn-limit = The turn limit is reached: the round is blocked.
event-scored = { $player-who ->
    [you] { $player } score { $points } { $points ->
        [one] point
       *[other] points
    }, for a total of { $total }.
   *[other] { $player } scores { $points } { $points ->
        [one] point
       *[other] points
    }, for a total of { $total }.
}
# They have played their last card. `$place` is 1 for the first to do so.
event-placed = { $player-who ->
    [you] { $player } go out, in place { $place }.
   *[other] { $player } goes out, in place { $place }.
}
event-knocked-out = { $player-who ->
    [you] { $player } are knocked out of the round with { $count } { $count ->
        [one] card
       *[other] cards
    }.
   *[other] { $player } is knocked out of the round with { $count } { $count ->
        [one] card
       *[other] cards
    }.
}
event-eliminated = { $player-who ->
    [you] { $player } are eliminated.
   *[other] { $player } is eliminated.
}
event-match-drawn = The match ends with no winner.
event-match-won = { $player-who ->
    [you] { $player } win the match!
   *[other] { $player } wins the match!
}
event-match-won-by-team = { $player-who ->
    [you] The match goes to your team!
   *[other] The match goes to { $player }'s team!
}

## Rules. `$rules` is a rule set's name, such as "official". It and the options' names are as they are typed.

notice-rules = Rules: { $rules }.
# `$changes` is a list such as "stacking same and jump-in on".
notice-rules-changed = Rules: { $rules }, with { $changes }.
# Follows either of those. `$options` is a list.
notice-rules-replace = This replaces what was set for { $options }.
# Follows them too, if the cards are not the usual ones.
notice-cards-help = `help` tells what each card does.
notice-option = Option { $option } is { $value }.
notice-box-dropped = Your changes to the box are dropped.
notice-seeded = The deck is shuffled from the new seed.

## Seats.

notice-seated = Players: { $players }.
notice-left = { $player-who ->
    [you] { $player } leave.
   *[other] { $player } leaves.
}
notice-joined = { $player-who ->
    [you] { $player } join.
   *[other] { $player } joins.
}
# `$other` is the new name.
notice-renamed = { $player-who ->
    [you] { $player } are now { $other }.
   *[other] { $player } is now { $other }.
}
notice-dealer = { $player } will deal.
notice-dealer-by-cut = The highest card will deal.
# `$bot` is a kind of bot, such as "random".
notice-bot-plays = { $player-who ->
    [you] The { $bot } bot plays for you.
   *[other] The { $bot } bot plays for { $player }.
}
notice-human-plays = { $player-who ->
    [you] A human plays for you.
   *[other] A human plays for { $player }.
}
notice-bots-on = The bots are on.
notice-bots-held = The bots are held.
# Whose cards are shown.
notice-view-of = View: { $player }.
# `$view` is "all", "public" or "turn", and can be selected on.
notice-view = View: { $view ->
    [all] all
    [public] public
   *[turn] turn
}.

## Arranging a position before the deal.

notice-hand = { $player } will hold { $count } { $count ->
    [one] card
   *[other] cards
}.
notice-hand-replaced = { $player } will hold { $count } { $count ->
    [one] card
   *[other] cards
} instead; the earlier hand went under the deck.
notice-top = The first card will be { $card }.
notice-score = { $player } will start with { $points } { $points ->
    [one] point
   *[other] points
}.
notice-detail = The position's `{ $field }` is set.
notice-deck = The deck has { $count } { $count ->
    [one] card
   *[other] cards
}.
notice-reset = The table is cleared.

## Preferences, undoing and files.

notice-pace = The bots wait { $ms } ms before each move.
# `$order` is "color" or "number", and can be selected on.
notice-sort = Hands are sorted by { $order }.
notice-name = The next `new` seats you as { $name }.
notice-undone = Took back { $count } { $count ->
    [one] command
   *[other] commands
}.
notice-saved = Saved { $file }.
notice-loaded = Loaded { $file }.

## Bots and the clock. "random" is the name of a bot.

notice-fault-start = The program for { $player } did not start.
notice-fault-timeout = The program for { $player } failed (time-out); random finishes the round.
notice-fault-crash = The program for { $player } failed (crash); random finishes the round.
notice-fault-malformed = The program for { $player } failed (malformed answer); random finishes the round.
notice-fault-illegal = The program for { $player } failed (illegal move); random finishes the round.
notice-timed-out = { $player-who ->
    [you] { $player } are out of time.
   *[other] { $player } is out of time.
}
notice-interrupted = The bots have stopped; `bots on` lets them go on.
notice-interrupted-enter = The bots have stopped; Enter lets them go on.
