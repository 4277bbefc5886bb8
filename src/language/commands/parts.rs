//! The rules that several families of commands share.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::terminated;

use crate::game::rules::RuleSet;
use crate::language::token::{Parsed, Rule, at_end, choice, keyword, name, need, number, sign, word};
use crate::language::{At, Name, Vocabulary, Wanted};

/// A word, and the rule for what follows it.
pub(super) type Branch<T> = (&'static str, for<'a> fn(&'a str, Vocabulary<'_>) -> Parsed<'a, T>);

pub(super) fn branch<'a, T>(
    branches: &'static [Branch<T>],
    input: &'a str,
    deck: Vocabulary<'_>,
) -> Parsed<'a, T> {
    let (rest, (_, rule)) = choice(branches, |(word, _)| word).parse(input)?;
    rule(rest, deck)
}

pub(super) fn equals<'a>() -> impl Rule<'a, char> {
    need(Wanted::Equals, sign('='))
}

pub(super) fn rule_set(input: &str) -> Parsed<'_, RuleSet> {
    choice(RuleSet::ALL, RuleSet::name).parse(input)
}

/// A name, or `None` for the unquoted word `other`.
pub(super) fn name_or<'a>(other: &'static str) -> impl Rule<'a, Option<At<Name>>> {
    keyword(other).map(|_| None).or(name.map(Some))
}

/// One name or more, to the end of the line.
pub(super) fn names(mut input: &str) -> Parsed<'_, Vec<At<Name>>> {
    let mut names = Vec::new();
    while names.is_empty() || !at_end(input) {
        let (rest, player) = terminated(name, opt(sign(','))).parse(input)?;
        names.push(player);
        input = rest;
    }
    Ok((input, names))
}

pub(super) fn on_or_off(input: &str) -> Parsed<'_, bool> {
    choice(&[true, false], |on| if on { "on" } else { "off" }).parse(input)
}

/// The words that `pace` takes for a number of milliseconds.
pub(crate) const PACES: [(&str, u32); 4] =
    [("off", 0), ("fast", 200), ("normal", USUAL_PACE), ("slow", 1200)];
pub(crate) const USUAL_PACE: u32 = 500;

pub(super) fn pace_ms(input: &str) -> Parsed<'_, u32> {
    const SLOWEST: u64 = 60_000;
    let named = word.map_opt(|found| PACES.iter().find(|(name, _)| name.eq_ignore_ascii_case(found)));
    named.map(|&(_, pace)| pace).or(number(0, SLOWEST).map(|pace| pace as u32)).parse(input)
}
