//! Who belongs to a room, and who hosts it.
//!
//! A member is whoever holds a token, and stays one from match to match. A seat belongs to one match.

use serde::{Deserialize, Serialize};

use super::keys::TokenHash;
use crate::language::Name;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub name: Name,
    pub token: TokenHash,
    pub is_away: bool,
    /// Whether they have no seat in this match. One that bears their name is then another's, who has left.
    #[serde(default)]
    pub is_waiting: bool,
    /// The number of the first event whose secret is theirs. The seat may have been another's before.
    pub first_event: usize,
}

impl Member {
    pub(super) fn newcomer(name: &Name, token: &TokenHash) -> Self {
        Self { name: name.clone(), token: token.clone(), is_away: false, is_waiting: true, first_event: 0 }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Members {
    /// The host, and then the others in the order in which they came.
    #[serde(rename = "members")]
    all: Vec<Member>,
    /// Who has the host's rights until the host is back.
    acting_host: Option<TokenHash>,
}

impl Members {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Member> + Clone {
        self.all.iter()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.all.iter_mut()
    }

    pub(super) const fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| !member.is_away)
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = &Member> {
        self.iter().filter(|member| member.is_waiting)
    }

    pub(super) fn holding(&self, token: &TokenHash) -> Option<&Member> {
        self.iter().find(|member| member.token == *token)
    }

    pub(super) fn named(&self, name: &Name) -> Option<&Member> {
        self.iter().find(|member| member.name == *name)
    }

    pub(super) fn named_mut(&mut self, name: &Name) -> Option<&mut Member> {
        self.iter_mut().find(|member| member.name == *name)
    }

    /// Who has the host's rights now.
    pub(super) fn host(&self) -> Option<&Member> {
        self.acting_host.as_ref().and_then(|token| self.holding(token)).or(self.all.first())
    }

    pub(super) fn is_host(&self, token: &TokenHash) -> bool {
        self.host().is_some_and(|host| host.token == *token)
    }

    /// The host for whom another is acting.
    pub(super) fn absent_host(&self) -> Option<&Member> {
        self.all.first().filter(|_| self.acting_host.is_some())
    }

    pub(super) fn add(&mut self, member: Member) {
        self.all.push(member);
    }

    /// A host who goes is followed by whoever acts for them, or else by the first who is present.
    pub(super) fn remove(&mut self, name: &Name) {
        let Some(place) = self.iter().position(|member| member.name == *name) else { return };
        let gone = self.all.remove(place);
        self.acting_host.take_if(|token| *token == gone.token);
        let acting = self.acting_host.as_ref().and_then(|token| self.holding(token));
        let heir = acting.or(self.present().next()).map(|heir| heir.name.clone());
        if let Some(heir) = heir.filter(|_| place == 0) {
            self.make_host(&heir);
        }
    }

    /// Each of these gives `None` if no member has that name.
    pub(super) fn make_host(&mut self, name: &Name) -> Option<()> {
        let place = self.iter().position(|member| member.name == *name)?;
        self.all[..=place].rotate_right(1);
        self.acting_host = None;
        Some(())
    }

    pub(super) fn make_acting_host(&mut self, name: &Name) -> Option<()> {
        self.acting_host = Some(self.named(name)?.token.clone());
        Some(())
    }

    pub(super) fn set_away(&mut self, name: &Name, is_away: bool) -> Option<()> {
        self.named_mut(name)?.is_away = is_away;
        if !self.all[0].is_away {
            self.acting_host = None;
        }
        Some(())
    }
}
