//! The few rounds that the menu and the game need, so that start-up stays quick for ever.

use super::ledger::by_standing;
use super::{Summary, daily};
use crate::game::Size;

/// How many of the best rounds of each size are kept.
const BEST_OF_EACH_SIZE: usize = 10;

/// The best rounds, the last played and the recent dailies. Ranks and totals need the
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
        let mut ranked: Vec<_> = rounds.iter().filter(|round| !round.practice).collect();
        ranked.sort_by_key(|round| by_standing(round));
        let tables = ranked.chunk_by(|a, b| a.size == b.size);
        let best = tables.flat_map(|table| table.iter().copied().take(BEST_OF_EACH_SIZE));
        let continuing =
            [latest(rounds, |_| true), latest(rounds, is_real), latest(rounds, is_real_and_open)];
        let mut kept: Vec<_> =
            best.chain(continuing.into_iter().flatten()).chain(daily::recent(rounds)).collect();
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
        self.rounds.iter().filter(move |round| round.size == size && !round.practice)
    }

    pub fn last_played(&self) -> Option<&Summary> {
        latest(&self.rounds, |_| true)
    }

    /// The round to offer in the menu: the one last played, if it is unfinished. Practice takes
    /// the place of no real round, and comes first only when no real round is unfinished.
    pub fn to_continue(&self) -> Option<&Summary> {
        let last = self.last_played().filter(|last| last.resumable);
        let real = match last {
            Some(_) => latest(&self.rounds, is_real_and_open),
            None => latest(&self.rounds, is_real).filter(|real| real.resumable),
        };
        real.or(last).filter(|round| !self.busy.contains(&round.round))
    }
}

fn latest(rounds: &[Summary], is_wanted: fn(&Summary) -> bool) -> Option<&Summary> {
    rounds.iter().filter(|round| is_wanted(round)).max_by_key(|round| round.recency())
}

fn is_real(round: &Summary) -> bool {
    !round.practice
}

fn is_real_and_open(round: &Summary) -> bool {
    !round.practice && round.resumable
}
