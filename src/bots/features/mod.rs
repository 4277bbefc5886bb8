//! The numbers that describe a decision to a network, each scaled to about 0 to 2.
//!
//! In a plain round `hard` reads the first group of features, and `expert` two. The general networks read all three.
//! Any change here needs new weights.

mod backs;
mod describe;
mod general;
pub(super) mod position;
pub(super) mod standing;

/// A struct of named features, and the array that a network reads.
macro_rules! features {
    (
        $(#[$doc:meta])* $name:ident { $($(#[$a:meta])* $core:ident,)+ }
        and { $($(#[$b:meta])* $more:ident,)+ }
        and { $($(#[$c:meta])* $general:ident,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub(crate) struct $name {
            $($(#[$a])* pub(super) $core: f32,)+
            $($(#[$b])* pub(super) $more: f32,)+
            $($(#[$c])* pub(super) $general: f32,)+
        }

        impl $name {
            /// How many features `hard` reads in a plain round.
            pub(crate) const CORE: usize = [$(stringify!($core)),+].len();
            /// How many features `expert` reads in a plain round.
            pub(crate) const PLAIN: usize = Self::CORE + [$(stringify!($more)),+].len();
            pub(crate) const ALL: usize = Self::PLAIN + [$(stringify!($general)),+].len();

            /// The first `N` features.
            #[inline(always)]
            pub(crate) fn values<const N: usize>(&self) -> [f32; N] {
                let all = [$(self.$core,)+ $(self.$more,)+ $(self.$general,)+];
                std::array::from_fn(|index| all[index])
            }
        }
    };
}

features! {
    /// What all the moves of a decision have in common. A *threat* is one over a player's cards, and
    /// negative for a partner.
    SituationFeatures {
        /// Always 1.
        bias,
        /// Two players are left.
        duel,
        /// One over the number of other players.
        inverse_others,
        /// The cards held.
        cards,
        /// One over the cards held.
        inverse_cards,
        /// The wilds held.
        wilds,
        /// The threat of the next player.
        next_threat,
        /// The threat of the previous player.
        previous_threat,
        /// The greatest threat.
        leader_threat,
        /// The chance that the leader holds a wild, if they save wilds.
        leader_saved_wild,
        /// A card has just been drawn.
        drawn,
        /// The penalty at stake.
        pending,
        /// Draw cards may be stacked.
        stacking,
        /// Sevens and zeros exchange hands.
        seven_zero,
    } and {
        /// Three players are left.
        trio,
        /// Partners play together.
        teams,
        /// A draw goes on until a card fits.
        long_draws,
        /// The decision is out of turn.
        out_of_turn,
        /// Exactly two cards are held.
        two_cards,
        /// Exactly three cards are held.
        three_cards,
        /// The Wild Draw Fours held.
        fours,
        /// The next player's cards.
        next_cards,
        /// The previous player's cards.
        previous_cards,
        /// The leader's cards.
        leader_cards,
        /// The leader holds one card.
        leader_on_uno,
        /// The chance that the leader holds a wild, if they play wilds like any card.
        leader_wild,
        /// The chance that the next player holds a wild, if they save wilds.
        next_saved_wild,
        /// The chance that the previous player holds a wild, if they save wilds.
        previous_saved_wild,
        /// The chance that the leader holds a wild, if they even draw rather than spend one.
        leader_guarded_wild,
        /// The same for the next player.
        next_guarded_wild,
        /// The same for the previous player.
        previous_guarded_wild,
        /// The others' cards, on average.
        table_cards,
        /// The share of wilds among the unseen cards.
        unseen_wilds,
        /// The cards in the draw pile.
        deck,
        /// The cards that the others played from large hands.
        early_plays,
        /// The wilds among those.
        early_wilds,
        /// The others' draws on a colour that they had just named.
        draws_on_own_color,
        /// The others' plays of a card that a draw had seemed to rule out.
        unexpected_plays,
        /// The next player's readiness to challenge.
        next_challenges,
        /// The others' readiness to challenge.
        table_challenges,
    } and {
        /// The match is at stake, and the winner of a round scores.
        race,
        /// The match is at stake, and everyone adds their own cards.
        penalties,
        /// The same, and a player is out at the target.
        elimination,
        /// The chance of winning the match, as the scores stand.
        match_chance,
        /// This seat's score, as a share of the target.
        own_progress,
        /// The highest score of the others, as a share of the target.
        highest_progress,
        /// The next player's chance of winning the match.
        next_match_chance,
        /// The leader's chance of winning the match.
        leader_match_chance,
        /// The points held, where they count.
        points_held,
        /// The cards are No Mercy's.
        no_mercy,
        /// The cards have two sides.
        two_sided,
        /// The dark side is in play.
        dark,
        /// There are only number cards.
        numbers,
        /// Cards of one number may be played together.
        multiples,
        /// A drawn card that fits must be played.
        must_play_drawn,
        /// The last card is restricted.
        last_card,
        /// The cards held, on a scale for large hands.
        many_cards,
        /// The next player's cards, on that scale.
        next_many_cards,
        /// The cards held and at stake, as a share of those that knock a player out.
        own_peril,
        /// The penalty at stake, on a scale for large stacks.
        large_pending,
    }
}

features! {
    /// A move, and how it leaves the table. *The colour* and *the symbol* are those to follow afterwards.
    /// The *first* and *second* are the other players who act next, and the *last* acts just before this
    /// seat; one who does not exist counts 0.
    MoveFeatures {
        /// It plays a Skip, or a Reverse that acts as one.
        skip,
        /// It plays a Reverse.
        reverse,
        /// It plays a Draw Two.
        draw_two,
        /// It plays a wild of any kind.
        wild,
        /// It plays a Wild Draw Four.
        four,
        /// It is a bluff that may be challenged; more so against a known challenger.
        bluff,
        /// It plays no card.
        hold,
        /// It challenges.
        challenge,
        /// For a challenge, the chance that a hand like the suspect's held the colour.
        guilt,
        /// It gives the hand away.
        exchange,
        /// By how much an exchange shrinks the hand.
        exchange_gain,
        /// The cards of the colour still held.
        color_held,
        /// Whether any is.
        color_kept,
        /// The action cards among them.
        color_actions,
        /// The cards of the symbol still held.
        symbol_held,
        /// The number of colours still held.
        colors,
        /// The cards of the longest colour.
        longest,
        /// The cards that share a symbol with one of another colour.
        links,
        /// The share of unseen cards that the coloured cards still held could follow.
        cover,
        /// With two players, the share of the hand that can be played before the other has a turn.
        chain,
        /// The share of the colour among the unseen cards.
        color_unseen,
        /// The threat of the first.
        first_threat,
        /// The chance that the first lacks the colour.
        first_lacks,
        /// The chance that the first cannot play.
        first_stuck,
        /// The first named the colour, less having changed away from it.
        first_likes,
        /// The chance that the second lacks the colour.
        second_lacks,
        /// The chance that the last lacks the colour.
        last_lacks,
        /// The chance that the leader lacks the colour.
        leader_lacks,
    } and {
        /// It draws on an ordinary turn.
        draw,
        /// For a draw, the share of unseen cards that would fit.
        draw_fits,
        /// It changes the colour.
        change,
        /// This seat plays again at once.
        again,
        /// The rest of the hand can be played before the other player has a turn.
        chain_out,
        /// For a challenge, the suspect's record of bluffs.
        suspect_bluffs,
        /// For a bluff, how many of this seat's cards the others must think could be of the colour covered.
        suspicion,
        /// The threat of the player who loses a turn or is swapped with.
        victim_threat,
        /// The Draw Twos still held.
        draw_twos,
        /// The Skips still held.
        skips,
        /// The Reverses still held.
        reverses,
        /// The Draw Twos of the colour still held.
        color_draw_twos,
        /// The Reverses of the colour still held.
        color_reverses,
        /// The cards of the colour that share a symbol with one of another colour.
        color_links,
        /// The other colours held that no symbol leads to.
        stranded,
        /// The colours of which one card is held.
        singles,
        /// The colours of which only action cards are held.
        bare_actions,
        /// A copy of the card played is still held.
        twin,
        /// How common the colours held are among the unseen cards.
        supply,
        /// The share of the symbol among the unseen cards.
        symbol_unseen,
        /// The share of unseen cards that are Draw Twos and Skips which would fit.
        attacks_unseen,
        /// The share of unseen cards that are Reverses which would fit.
        reverses_unseen,
        /// The chance that the first cannot match the symbol.
        first_lacks_symbol,
        /// The first changed away from the colour.
        first_left,
        /// The first changed to the colour.
        first_entered,
        /// The first played the colour lately.
        first_played,
        /// The threat of the second.
        second_threat,
        /// The second named or changed to the colour, less having changed away from it.
        second_likes,
        /// The threat of the last.
        last_threat,
        /// As `second_likes`, for the last.
        last_likes,
        /// As `second_likes`, for the leader.
        leader_likes,
        /// The leader played the colour lately.
        leader_played,
        /// The last played the colour lately.
        last_played,
        /// The first's cards that could be of the colour.
        first_open,
        /// The first's action cards that would fit, as seen or expected.
        first_actions,
        /// The threat of the first, times the chance that they can play if they save wilds.
        first_danger,
        /// The colours still held that the first lacks.
        traps,
        /// The chance that the colour which comes back to this seat is held.
        return_held,
        /// The cards that this seat can expect to hold of that colour.
        return_cards,
        /// The sum over the others of their threat times their chance to play when the turn reaches them.
        pressure,
        /// The chance that an opponent goes out before the turn comes back.
        danger,
        /// How far the colours held are those that the others lack.
        monopoly,
    } and {
        /// The points that it gets rid of, where they count.
        points_shed,
        /// The same, times the leader's threat.
        urgent_points_shed,
        /// The cards that it adds to a penalty.
        draws,
        /// It makes the next player draw until a colour shows.
        until_color,
        /// It skips everyone.
        skips_all,
        /// It turns the cards over.
        flips,
        /// It plays a Discard All.
        sweep,
        /// The cards that go under it.
        swept,
        /// It empties the hand.
        goes_out,
        /// One over the cards that this seat then holds, after any exchange.
        inverse_left,
        /// The most cards that a Discard All still held would take along.
        sweep_kept,
        /// The victim's cards after the penalty, as a share of those that knock a player out.
        victim_peril,
        /// The penalty would knock the victim out.
        knockout,
        /// The chance that the victim can pass the penalty on.
        answered,
        /// The draw cards still held.
        draw_cards_kept,
        /// The highest number on one of them.
        best_draw_kept,
        /// One of them is at least as high as the card played.
        can_raise,
        /// The cards still held that exchange hands.
        exchanges_kept,
        /// The cards still held that are no numbers.
        non_numbers_kept,
        /// The Flips still held.
        flips_kept,
        /// By their backs, the chance that the first has no card to follow with.
        first_blocked,
        /// The same for the leader.
        leader_blocked,
        /// The same for the last.
        last_blocked,
        /// By their backs, the chance that the first can follow with a card that is no number.
        first_armed,
        /// For a Flip, the wilds that the leader's backs show.
        leader_back_wilds,
        /// For a Flip, the wilds that this seat can expect its own backs to show.
        own_back_wilds,
        /// For a draw, the chance by its back that the top of the deck fits.
        deck_fits,
        /// For a draw, the chance by its back that the top of the deck is a wild.
        deck_wild,
    }
}
