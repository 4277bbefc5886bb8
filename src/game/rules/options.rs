//! Every option, once. The four values at the end of each are for classic, official, simple and party;
//! `set.rs` says how the other rule sets differ from official.

use super::schema::{RuleOption, Values, options};
use super::{MAX_COPIES, MAX_RANKS, RuleSet};

options! {
    cards "cards": "Which cards are in the deck.", (choice CardSet:
        Standard "standard" "The 108 cards of the box.",
        Numbers "numbers" "Number cards only, as `ranks` and `copies` say.",
        NoMercy "no-mercy" "The 168 cards of UNO Show 'Em No Mercy.",
        Flip "flip" "The 112 two-sided cards of UNO Flip."
    ) = [Standard, Standard, Numbers, Standard];

    ranks "ranks": "The highest number, under `cards numbers`.", (number 1, MAX_RANKS) = [5, 5, 5, 5];

    copies "copies": "Copies of each card, under `cards numbers`.", (number 1, MAX_COPIES) = [2, 2, 2, 2];

    extra_wilds "extra-wilds": "Which wilds that exchange hands join the standard cards.", (choice ExtraWilds:
        None "none" "No wild exchanges hands.",
        Swap "swap" "One Wild Swap Hands joins the deck.",
        Shuffle "shuffle" "One Wild Shuffle Hands joins the deck.",
        Both "both" "One Wild Swap Hands and one Wild Shuffle Hands join the deck."
    ) = [None, None, None, None];

    hand_size "hand-size": "Cards dealt to each player.", (number 1, 20) = [7, 7, 7, 7];

    first_card "first-card": "What may open a round.", (choice FirstCard:
        Apply "apply" "The flipped card takes effect.",
        Number "number" "Cards are flipped until a number shows."
    ) = [Apply, Apply, Apply, Number];

    draw "draw": "How many cards a draw takes.", (choice Draw:
        One "one" "A draw takes one card.",
        UntilPlayable "until-playable" "A draw goes on until a card fits."
    ) = [One, One, One, One];

    drawn "drawn": "What happens to a drawn card that fits.", (choice Drawn:
        MayPlay "may-play" "A drawn card that fits may be played or kept.",
        MustPlay "must-play" "A drawn card that fits must be played.",
        Keep "keep" "A drawn card is always kept.",
        Ask "ask" "As `may-play`, but any drawn card waits for `pass`, so no one can tell whether it fits."
    ) = [MayPlay, MayPlay, Keep, MayPlay];

    must_play "must-play": "Whether a player who can play must.", (switch
        "A player may draw while able to play.",
        "A player who can play may not draw."
    ) = [false, false, true, false];

    four "four": "What becomes of a Wild Draw Four played while holding the colour in force.", (choice Four:
        Challenge "challenge" "A Wild Draw Four may be a bluff, and may be challenged.",
        Strict "strict" "A Wild Draw Four is refused if it would be a bluff.",
        Free "free" "A Wild Draw Four may always be played, and never challenged."
    ) = [Challenge, Challenge, Challenge, Free];

    catch "catch": "Who may catch a player who did not call UNO.", (choice Catch:
        Next "next" "Only the player on turn may catch a missed UNO call.",
        Anyone "anyone" "Anyone may catch a missed UNO call.",
        Off "off" "UNO is called automatically."
    ) = [Next, Anyone, Off, Anyone];

    uno_penalty "uno-penalty": "Cards drawn by a player who is caught.", (number 1, 10) = [2, 2, 2, 2];

    refill "refill": "How the discards become the new deck.", (choice Refill:
        Shuffle "shuffle" "The discards are shuffled to refill the deck.",
        InOrder "in-order" "The discards refill the deck, the latest on top."
    ) = [Shuffle, Shuffle, InOrder, Shuffle];

    wild_points "wild-points": "What a Wild or Wild Draw Four scores.", (number 0, 100) = [20, 50, 20, 50];

    target "target": "The score that ends the match; 0 is a single round.", (number 0, 100_000)
        = [500, 500, 0, 0];

    scoring "scoring": "How a round is scored.", (choice Scoring:
        Winner "winner" "Who goes out scores the others' cards.",
        Lowest "lowest" "All add their own cards; the lowest total wins.",
        Elimination "elimination" "All add their own cards, and are out at the target."
    ) = [Winner, Winner, Winner, Winner];

    teams "teams": "Whether alternate seats are partners.", (switch
        "Everyone plays alone.",
        "Alternate seats are a team; needs 4, 6, 8 or 10 players and `scoring winner`."
    ) = [false, false, false, false];

    stacking "stacking": "Whether a draw card may be answered with another.", (choice Stacking:
        Off "off" "A draw card cannot be passed on.",
        Same "same" "A draw card may be passed on with one of the same symbol.",
        Any "any" "As `same`, and a +4 on a +2, or a +2 of the colour in force on a +4.",
        Twos "twos" "As `same`, but never with a wild.",
        Up "up" "A draw card may be passed on with any that draws as many or more."
    ) = [Off, Off, Off, Same];

    seven_zero "seven-zero": "Whether 7 and 0 exchange hands.", (choice SevenZero:
        Off "off" "7 and 0 are plain numbers.",
        On "on" "A 7 swaps two hands; a 0 passes every hand on.",
        Seven "seven" "A 7 swaps two hands; a 0 is a plain number.",
        Zero "zero" "A 0 passes every hand on; a 7 is a plain number."
    ) = [Off, Off, Off, On];

    jump_in "jump-in": "Whether a card may be played out of turn.", (switch
        "Cards are played in turn only.",
        "A card identical to the top card may be played out of turn."
    ) = [false, false, false, true];

    turn_limit "turn-limit": "Turns after which a round ends blocked.", (number 1, 1_000_000)
        = [10_000, 10_000, 10_000, 10_000];

    deflect "deflect": "Whether a Skip or a Reverse answers a stack.", (switch
        "Only a draw card answers a stack.",
        "With stacking, a Skip or Reverse that fits hands the total on."
    ) = [false, false, false, false];

    multiples "multiples": "Whether equal numbers may be played together.", (switch
        "A turn plays one card.",
        "Cards of one number may be played in one turn: `red 5 and blue 5`."
    ) = [false, false, false, false];

    last_card "last-card": "What a player may go out on.", (choice LastCard:
        Any "any" "Any card may be the last.",
        NoWild "no-wild" "A wild may not be the last card.",
        Number "number" "Only a number may be the last card."
    ) = [Any, Any, Any, Any];

    last_draw "last-draw": "Whether a last draw card is still drawn for.", (choice LastDraw:
        Drawn "drawn" "The next player draws for a last draw card.",
        Void "void" "No one draws for a last card, and any stack lapses."
    ) = [Drawn, Drawn, Drawn, Drawn];

    places "places": "Whether a round goes on after someone is out.", (switch
        "The first player out ends the round.",
        "Play goes on for second place and the rest, until one player is left."
    ) = [false, false, false, false];

    mercy "mercy": "The cards at which a player is knocked out of the round; 0 is never.", (number 0, 100)
        = [0, 0, 0, 0];

    rounds "rounds": "The rounds after which the best score wins; 0 is no limit.", (number 0, 1000) = [0, 0, 0, 0];
}
