//! The few rounds that the menu and the game need, so that start-up stays quick for ever.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::scores::by_standing;
use super::{Name, Summary, daily};
use crate::game::Size;

/// How many of the best rounds of each size are kept.
const BEST_OF_EACH_SIZE: usize = 10;

/// How many unfinished rounds of each player are kept, since some may be open in other windows.
const UNFINISHED_OF_EACH_PLAYER: usize = 3;
/// A round with fewer steps has hardly begun, and never takes the place of a longer one.
const BARELY_BEGUN: u64 = 20;

/// The best rounds, those that the menu might offer, and the recent dailies. Ranks and totals need the
/// [`Ledger`](super::Ledger).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaders {
    rounds: Vec<Summary>,
    /// The highest round number ever taken, even by a round whose file is lost.
    pub last_number: u64,
    /// Rounds that another window is playing.
    pub busy: Vec<u64>,
}

impl Leaders {
    /// Picks the leaders out of any rounds.
    pub fn among(rounds: &[Summary], last_number: u64, busy: Vec<u64>) -> Self {
        let mut ranked: Vec<_> = rounds.iter().filter(|round| round.is_ranked()).collect();
        ranked.sort_by_key(|round| by_standing(round));
        let tables = ranked.chunk_by(|a, b| a.size == b.size);
        let best = tables.flat_map(|table| table.iter().copied().take(BEST_OF_EACH_SIZE));
        let players: BTreeSet<_> = rounds.iter().map(|round| &round.name).collect();
        let recent = players.into_iter().flat_map(|name| {
            let own = || rounds.iter().filter(move |round| round.name == *name);
            let last = [latest(own()), latest(own().filter(|round| round.is_ranked()))];
            last.into_iter().flatten().chain(well_begun(own()).take(UNFINISHED_OF_EACH_PLAYER))
        });
        let mut kept: Vec<_> = best.chain(recent).chain(daily::recent(rounds)).collect();
        kept.sort_by_key(|round| by_standing(round));
        kept.dedup_by(|a, b| a.is_same_row(b));
        let last_number = rounds.iter().map(|round| round.round).fold(last_number, u64::max);
        Self { rounds: kept.into_iter().cloned().collect(), last_number, busy }
    }

    pub fn rounds(&self) -> &[Summary] {
        &self.rounds
    }

    /// Adds a round, or brings it up to date.
    pub fn enter(&mut self, round: Summary) {
        self.remove(&round);
        self.rounds.push(round);
        *self = Self::among(&self.rounds, self.last_number, std::mem::take(&mut self.busy));
    }

    pub fn remove(&mut self, round: &Summary) {
        self.rounds.retain(|other| !other.is_same_row(round));
    }

    /// The best rounds on one size of board, best first.
    pub fn best(&self, size: Size) -> impl Iterator<Item = &Summary> {
        self.rounds.iter().filter(move |round| round.size == size && round.is_ranked())
    }

    /// The high-score tables' first rows, one table after the other.
    pub fn tops(&self) -> impl Iterator<Item = &Summary> {
        let groups =
            self.rounds.chunk_by(|a, b| (a.size, a.is_ranked()) == (b.size, b.is_ranked()));
        groups
            .flat_map(|group| group.iter().take(BEST_OF_EACH_SIZE))
            .filter(|round| round.is_ranked())
    }

    pub fn last_played(&self) -> Option<&Summary> {
        latest(self.rounds.iter())
    }

    /// The round that this player played last, practice and sprints apart.
    pub fn last_ranked(&self, name: &Name) -> Option<&Summary> {
        latest(self.rounds.iter().filter(|round| round.name == *name && round.is_ranked()))
    }

    /// The round to offer this player in the menu: their latest unfinished one. A round that has
    /// barely begun, or is practice, is offered only if they have played no other since.
    pub fn to_continue(&self, name: &Name) -> Option<&Summary> {
        let own = || self.rounds.iter().filter(|round| round.name == *name);
        let mut candidates = well_begun(own()).chain(self.last_ranked(name)).chain(latest(own()));
        candidates.find(|round| round.resumable && !self.busy.contains(&round.round))
    }
}

fn latest<'a>(rounds: impl Iterator<Item = &'a Summary>) -> Option<&'a Summary> {
    rounds.max_by_key(|round| round.recency())
}

/// The unfinished ranked rounds that are worth going back to, the latest first.
fn well_begun<'a>(rounds: impl Iterator<Item = &'a Summary>) -> impl Iterator<Item = &'a Summary> {
    let mut open: Vec<_> = rounds
        .filter(|round| round.resumable && round.is_ranked() && round.steps >= BARELY_BEGUN)
        .collect();
    open.sort_by_key(|round| Reverse(round.recency()));
    open.into_iter()
}
