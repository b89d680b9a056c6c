//! Totals, averages and records for a set of rounds.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{RoundSummary, SummaryRef};
use crate::game::{Setup, Size, Tile};

/// Returns the smallest tile that counts as an achievement on this board size, such as 128 on 4x4.
pub fn smallest_milestone_tile(size: Size) -> Tile {
    Tile::from_rank(Setup::default_target(size).rank().saturating_sub(4).max(3))
}

/// Returns the mean score of the rounds that were won or played to the end.
pub fn mean_score<'a>(rounds: impl Iterator<Item = &'a RoundSummary>) -> Option<u64> {
    let scores = rounds.filter(|round| round.is_decided()).map(|round| round.score);
    let (sum, count) =
        scores.fold((0, 0), |(sum, count), score| (score.saturating_add(sum), count + 1));
    sum.checked_div(count)
}

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub rounds: u64,
    pub wins: u64,
    pub given_up_count: u64,
    /// The wins as a percentage of the rounds that were won or played to the end.
    pub win_percent: Option<u64>,
    pub best_score: u64,
    pub best_unassisted_score: Option<u64>,

    pub mean_score: Option<u64>,
    pub steps: u64,
    pub seconds: u64,
    /// For each tile, how many rounds had it as their largest, and the date of the earliest.
    rounds_by_max_tile: BTreeMap<Tile, (u64, Timestamp)>,
    /// The score and largest tile of each round that was won or played to the end, oldest first.
    pub score_history: Vec<(u64, Tile)>,
    /// The shortest time taken to make each large tile, in milliseconds.
    pub best_tile_times_ms: BTreeMap<Tile, u64>,
}

impl Statistics {
    /// Computes the statistics, or returns `None` if `rounds` is empty.
    pub fn from_rounds(rounds: &[SummaryRef]) -> Option<Self> {
        let total = |value_of: fn(&RoundSummary) -> u64| {
            rounds.iter().map(|round| value_of(round)).fold(0, u64::saturating_add)
        };

        let mut rounds_by_max_tile = BTreeMap::new();
        for round in rounds {
            let (count, first) =
                rounds_by_max_tile.entry(round.max_tile).or_insert((0, round.date));
            (*count, *first) = (*count + 1, round.date.min(*first));
        }
        let mut in_order: Vec<_> = rounds
            .iter()
            .filter(|round| round.is_decided())
            .map(|round| (round.last_played_sort_key(), round.score, round.max_tile))
            .collect();
        in_order.sort_unstable();
        let wins = total(|round| round.won.into());
        let decided = in_order.len() as u64;
        let mut best_tile_times_ms = BTreeMap::new();
        for (tile, ms) in rounds.iter().flat_map(|round| round.tile_times_to_show()) {
            best_tile_times_ms.entry(tile).and_modify(|best| *best = ms.min(*best)).or_insert(ms);
        }
        Some(Self {
            best_score: rounds.iter().map(|round| round.score).max()?,
            given_up_count: total(|round| round.internal.given_up.into()),
            rounds: rounds.len() as u64,
            wins,
            win_percent: (200 * wins).checked_div(decided).map(|halves| halves.div_ceil(2)),
            best_unassisted_score: rounds.iter().filter_map(|round| round.unassisted_score).max(),
            mean_score: mean_score(rounds.iter().map(|round| &**round)),
            steps: total(|round| round.steps),
            seconds: total(|round| round.seconds),
            rounds_by_max_tile,
            best_tile_times_ms,
            score_history: in_order.into_iter().map(|(_, score, tile)| (score, tile)).collect(),
        })
    }

    pub fn largest_tile(&self) -> Tile {
        self.rounds_by_max_tile.keys().next_back().copied().unwrap_or_default()
    }

    /// Returns how many rounds reached `tile` and the earliest one's date, or `None` if none did.
    pub fn count_and_first_date_of_tile(&self, tile: Tile) -> Option<(u64, Timestamp)> {
        let larger = self.rounds_by_max_tile.range(tile..).map(|(_, made)| *made);
        larger.reduce(|one, other| (one.0 + other.0, one.1.min(other.1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::Scores;
    use crate::rounds::testing::{fresh_round, noon_plus_secs};

    #[test]
    fn totals_leave_out_practice_and_averages_leave_out_unfinished_rounds() {
        let round = |number: u64, score| RoundSummary {
            score,
            steps: 20,
            seconds: 7,
            won: number == 2,
            unassisted_score: (number != 2).then_some(score),
            practice: number == 3,
            finished: number != 4,
            tile_times: vec![(Tile::from_rank(6), 50), (Tile::from_rank(7), 100 * number)],
            ..fresh_round(number, 1).summary()
        };
        let scores = Scores::new(
            vec![round(1, 100), round(2, 300), round(3, 900), round(4, 8)],
            0,
            Default::default(),
        );
        let expected = Statistics {
            rounds: 3,
            wins: 1,
            given_up_count: 0,
            win_percent: Some(50),
            best_score: 300,
            best_unassisted_score: Some(100),
            mean_score: Some(200),
            steps: 60,
            seconds: 21,
            rounds_by_max_tile: [(Tile::TWO, (3, noon_plus_secs(0)))].into(),
            score_history: vec![(100, Tile::TWO), (300, Tile::TWO)],
            best_tile_times_ms: [(Tile::from_rank(7), 100)].into(),
        };
        let of = |size| {
            Statistics::from_rounds(&Vec::from_iter(
                scores.high_scores(size).iter().map(SummaryRef::Stored),
            ))
        };
        assert_eq!([of(Size::CLASSIC), of(Size::THREE_BY_THREE)], [Some(expected), None]);
    }
}
