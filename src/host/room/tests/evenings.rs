//! Whatever an evening brings, two members who are present can reach a new deal.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::engine::{MAX_PLAYERS, Phase};
use crate::game::rules::RuleSet;

/// More than a room holds. Each may come under any of the names.
const NAMES: [&str; 12] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hu", "Io", "Jan", "Kit", "Lu"];

/// `{}` is a name.
const HOSTS_LINES: &str = "kick {};kick {};bot {} easy;admit {};host {};start;start;next;next;rematch;\
    rules classic;rules no-mercy;rules party;set teams on;set hand-size 1;set hand-size 20;set scoring elimination;\
    set target 30;set places on;clock 5;clock off";

impl Evening {
    fn connected(&self) -> Vec<GuestId> {
        self.room.guests.keys().copied().collect()
    }

    fn host(&self) -> Option<GuestId> {
        self.room.guest_with(&self.room.ledger.data.members.host()?.token)
    }

    /// Has a newcomer join, who must be let in unless the name is in use or the room is full.
    fn arrive(&mut self, guest: GuestId, name: &str) {
        let in_use = self.room.ledger.names_in_use();
        let is_welcome = in_use.len() < MAX_PLAYERS && !in_use.iter().any(|other| other.as_str() == name);
        assert_eq!(self.join(guest, name)["ok"], is_welcome, "{name} among {in_use:?}");
    }

    fn make_a_move(&mut self, choice: Index) {
        let referee = &self.room.ledger.referee;
        let Some(seat) = referee.game().and_then(|game| game.turn()) else { return };
        let guest = self.room.ledger.member_at(seat).and_then(|member| self.room.guest_with(&member.token));
        let legal = Outlook::of(referee, Some(seat)).state.legal;
        guest.into_iter().for_each(|guest| self.must(guest, &legal[choice.index(legal.len())]));
    }

    /// Does as the room advises until it has dealt a new match.
    fn deal_anew(&mut self) {
        self.wait_ms(120_000);
        let host = self.host().expect("someone who is present has the host's rights");
        let game = self.room.ledger.referee.game_id();
        for guest in [host].into_iter().chain(self.connected()) {
            if !self.room.ledger.is_between_matches() && self.room.ledger.referee.game_id() == game {
                self.must(guest, "rematch");
            }
        }
        if self.who(host)["cannot_deal"].is_string() {
            ["rules official"; 2].into_iter().for_each(|line| self.must(host, line));
        }
        match self.room.ledger.referee.phase() {
            Phase::Setup => self.must(host, "start"),
            Phase::MatchOver => self.must(host, "rematch"),
            _ => assert_ne!(self.room.ledger.referee.game_id(), game),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn two_who_are_present_can_always_reach_a_new_deal(
        set in prop::sample::select(RuleSet::ALL),
        seed: u64,
        steps in prop::collection::vec(any::<[Index; 3]>(), 0..80),
    ) {
        let mut evening = Evening::seated(seed, &format!("rules {set}\nset hand-size 2\npace 5000"));
        let mut newcomers = (3..).map(GuestId);
        let mut dropped = Vec::new();
        for [kind, who, what] in steps {
            let connected = evening.connected();
            let name = *who.get(&NAMES);
            match kind.index(12) {
                0..=2 => evening.arrive(newcomers.next().unwrap(), name),
                3 if !dropped.is_empty() => drop(evening.back(dropped.swap_remove(who.index(dropped.len())), None)),
                _ if connected.is_empty() => {}
                4 if connected.len() > 1 => evening.must(*who.get(&connected), "leave"),
                5 => {
                    dropped.push(*who.get(&connected));
                    evening.handle(Input::Gone(*who.get(&connected)));
                }
                6 => drop(evening.send(*who.get(&connected), "rematch")),
                7 => evening.wait_ms(*what.get(&[1_000, 130_000])),
                8 => evening.make_a_move(what),
                _ => {
                    let line = what.get(&HOSTS_LINES.split(';').collect::<Vec<_>>()).replace("{}", name);
                    evening.host().into_iter().for_each(|host| drop(evening.send(host, &line)));
                }
            }
            prop_assume!(!evening.room.is_closed());
            prop_assert!(evening.room.ledger.names_in_use().len() <= MAX_PLAYERS);
            evening.sent.clear();
        }
        dropped.into_iter().for_each(|guest| drop(evening.back(guest, None)));
        evening.arrive(newcomers.next().unwrap(), "Zed");
        prop_assume!(evening.connected().len() >= 2);

        evening.deal_anew();
        let ledger = &evening.room.ledger;
        prop_assert!(ledger.referee.phase().in_play() && ledger.referee.game().unwrap().round() == 1);
        prop_assert_eq!(ledger.taken_seats().count(), ledger.referee.names().len());
        prop_assert!(ledger.data.members.waiting().next().is_none() || ledger.unused_seats() == 0);
        let restored = Evening::restored(&evening.disk.read().unwrap(), evening.now).unwrap();
        prop_assert_eq!(restored.room.ledger.restatement(), ledger.restatement());
    }
}
