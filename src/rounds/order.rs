//! The orders in which rounds are listed.

use std::borrow::Borrow;
use std::cmp::Reverse;

use super::RoundSummary;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum SortOrder {
    /// The highest score first
    #[default]
    Score,
    /// The largest tile first
    Tile,
    /// The quickest win first
    Time,
    #[value(skip)]
    Newest,
}

impl SortOrder {
    /// Sorts `rounds`, breaking ties by higher score and then by lower round number. Sprints sorted
    /// by time ignore the score.
    pub fn sort(self, rounds: &mut [impl Borrow<RoundSummary>]) {
        rounds.sort_by_cached_key(|round| {
            let round: &RoundSummary = round.borrow();
            let place = match self {
                Self::Score => 0,
                Self::Tile => u64::MAX - round.max_tile.value(),
                Self::Time => round.ms_to_win().unwrap_or(u64::MAX),
                Self::Newest => u64::MAX - round.round,
            };
            let score = if self == Self::Time && round.sprint { 0 } else { round.score };
            (place, Reverse(score), round.round)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tile;
    use crate::rounds::testing::fresh_round;

    #[test]
    fn each_order_leads_with_its_own_best_and_a_round_with_no_win_has_no_time() {
        let round = |number, score, rank, win_ms: Option<u64>| {
            let plain = fresh_round(number, 1).summary();
            let tile_times = Vec::from_iter(win_ms.map(|ms| (plain.target, ms)));
            RoundSummary {
                score,
                max_tile: Tile::from_rank(rank),
                won: win_ms.is_some(),
                tile_times,
                ..plain
            }
        };
        let mut rounds =
            [round(1, 900, 10, None), round(2, 800, 12, Some(9)), round(3, 700, 11, Some(5))];
        let numbers =
            [SortOrder::Score, SortOrder::Tile, SortOrder::Time, SortOrder::Newest].map(|order| {
                order.sort(&mut rounds);
                rounds.each_ref().map(|round| round.round)
            });
        assert_eq!(numbers, [[1, 2, 3], [2, 3, 1], [3, 2, 1], [3, 2, 1]]);
    }
}
