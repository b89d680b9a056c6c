//! The summaries of a player's rounds, kept in the order of the high-score tables.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Leaders, Order, Summary, daily};
use crate::game::{Size, Tile};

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

/// The parts of one size's rounds, in the order in which the ledger keeps them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Ranked,
    Practice,
    Sprint,
}

fn group(round: &Summary) -> Group {
    match (round.sprint, round.practice) {
        (true, _) => Group::Sprint,
        (false, true) => Group::Practice,
        (false, false) => Group::Ranked,
    }
}

/// By size and group, best first, and ties to the earlier round.
pub(super) fn by_standing(round: &Summary) -> (Size, Group, Reverse<u64>, u64) {
    (round.size, group(round), Reverse(round.score), round.round)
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

    /// Takes out the rounds with these numbers, and marks them as deleted.
    pub fn delete(&mut self, numbers: &BTreeSet<u64>) {
        let gone = self.rounds.extract_if(.., |round| numbers.contains(&round.round));
        self.deleted.extend(gone.map(|round| round.id()));
    }

    /// Every round on one size of board.
    pub fn of_size(&self, size: Size) -> &[Summary] {
        let from = &self.rounds[self.rounds.partition_point(|round| round.size < size)..];
        &from[..from.partition_point(|round| round.size == size)]
    }

    /// The sizes that have been played, smallest first.
    pub fn sizes(&self) -> Vec<Size> {
        let after =
            |size: &Size| self.rounds.get(self.rounds.partition_point(|round| round.size <= *size));
        std::iter::successors(self.rounds.first(), |round| after(&round.size))
            .map(|round| round.size)
            .collect()
    }

    fn of_group(&self, size: Size, wanted: Group) -> &[Summary] {
        let rounds = self.of_size(size);
        let from = &rounds[rounds.partition_point(|round| group(round) < wanted)..];
        &from[..from.partition_point(|round| group(round) == wanted)]
    }

    /// The high scores for one size, best first.
    pub fn table(&self, size: Size) -> &[Summary] {
        self.of_group(size, Group::Ranked)
    }

    /// The tiles that have been raced to on one size of board.
    pub fn sprint_targets(&self, size: Size) -> BTreeSet<Tile> {
        self.of_group(size, Group::Sprint).iter().map(|race| race.target).collect()
    }

    /// The races to one tile, fastest first.
    pub fn sprints(&self, size: Size, target: Tile) -> Vec<&Summary> {
        let mut races: Vec<_> = self
            .of_group(size, Group::Sprint)
            .iter()
            .filter(|race| race.target == target)
            .collect();
        Order::Time.sort(&mut races);
        races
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
