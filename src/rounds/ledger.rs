//! The summaries of a player's rounds, kept in the order of the high-score tables.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Leaders, Summary, daily};
use crate::game::Size;

/// Every round that the player has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    rounds: Vec<Summary>,
    /// The highest round number ever taken, even by a round whose file is lost.
    pub last_number: u64,
    /// Rounds that another window is playing.
    pub busy: Vec<u64>,
    /// The ids of the rounds that have been deleted.
    pub deleted: BTreeSet<u64>,
}

/// By size, practice apart, best first, and ties to the earlier round.
pub(super) fn by_standing(round: &Summary) -> (Size, bool, Reverse<u64>, u64) {
    (round.size, round.practice, Reverse(round.score), round.round)
}

impl Ledger {
    pub fn new(mut rounds: Vec<Summary>, last_number: u64) -> Self {
        daily::mark_repeats(&mut rounds);
        rounds.sort_unstable_by_key(by_standing);
        let last_number = rounds.iter().map(|round| round.round).fold(last_number, u64::max);
        Self { rounds, last_number, ..Self::default() }
    }

    pub fn rounds(&self) -> &[Summary] {
        &self.rounds
    }

    pub fn into_rounds(self) -> Vec<Summary> {
        self.rounds
    }

    /// Adds a round, or brings it up to date.
    pub fn enter(&mut self, round: Summary) {
        self.remove(&round);
        self.last_number = self.last_number.max(round.round);
        let place = self.rounds.partition_point(|other| by_standing(other) < by_standing(&round));
        self.rounds.insert(place, round);
    }

    pub fn remove(&mut self, round: &Summary) {
        self.rounds.retain(|other| !other.is_same_row(round));
    }

    pub fn find(&self, number: u64) -> Option<&Summary> {
        self.rounds.iter().find(|round| round.round == number)
    }

    /// The high scores for one size, best first.
    pub fn table(&self, size: Size) -> &[Summary] {
        let before =
            |group| self.rounds.partition_point(|round| (round.size, round.practice) < group);
        &self.rounds[before((size, false))..before((size, true))]
    }

    pub fn unassisted_best(&self, size: Size) -> Option<u64> {
        self.table(size).iter().filter_map(|round| round.unassisted_score).max()
    }

    pub fn leaders(&self) -> Leaders {
        Leaders::among(&self.rounds, self.last_number, self.busy.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::fresh_round;

    fn scoring(round: u64, score: u64) -> Summary {
        Summary { score, ..fresh_round(round, 0).summary() }
    }

    #[test]
    fn a_table_is_best_first_with_ties_to_the_earlier_round_and_no_practice() {
        let practice = Summary { practice: true, ..scoring(4, 999) };
        let small = Summary { size: Size::SMALL, ..scoring(5, 500) };
        let mut ledger = Ledger::new(vec![scoring(3, 20), practice, small, scoring(1, 8)], 0);
        ledger.enter(scoring(2, 20));
        ledger.enter(scoring(1, 12));
        let table: Vec<_> =
            ledger.table(Size::CLASSIC).iter().map(|r| (r.round, r.score)).collect();
        assert_eq!(table, [(2, 20), (3, 20), (1, 12)]);
    }

    #[test]
    fn the_leaders_keep_the_best_and_the_last_played() {
        let leaders = Ledger::new((1..=100).map(|n| scoring(n, 1000 - n)).collect(), 0).leaders();
        let kept: Vec<_> = leaders.rounds().iter().map(|round| round.round).collect();
        assert_eq!(kept, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100]);
        assert_eq!(leaders.last_number, 100);
    }
}
