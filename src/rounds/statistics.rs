//! Totals, averages and records for a set of rounds.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Summary, SummaryRef};
use crate::game::{Setup, Size, Tile};

/// Returns the smallest tile that counts as an achievement on this board size, such as 128 on 4x4.
pub fn smallest_milestone_tile(size: Size) -> Tile {
    Tile::of_rank(Setup::default_target(size).rank().saturating_sub(4).max(3))
}

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub rounds: u64,
    pub wins: u64,
    pub given_up: u64,
    /// The wins as a percentage of the rounds that were won or played to the end.
    pub win_rate: Option<u64>,
    pub best: u64,
    pub unassisted_best: Option<u64>,
    /// The mean score of the rounds that were played to the end.
    pub mean: Option<u64>,
    pub steps: u64,
    pub seconds: u64,
    /// For each tile, how many rounds had it as their largest, and the date of the earliest.
    max_tiles: BTreeMap<Tile, (u64, Timestamp)>,
    /// The score and largest tile of each round that was played to the end, oldest first.
    pub scores: Vec<(u64, Tile)>,
    /// The fastest time to each large tile, in milliseconds.
    pub best_times: BTreeMap<Tile, u64>,
}

impl Statistics {
    /// Computes the statistics, or returns `None` if `table` is empty.
    pub fn of(table: &[SummaryRef]) -> Option<Self> {
        let total = |figure: fn(&Summary) -> u64| {
            table.iter().map(|round| figure(round)).fold(0, u64::saturating_add)
        };
        let finished = || table.iter().filter(|round| round.is_played_out());
        let mut max_tiles = BTreeMap::new();
        for round in table {
            let (count, first) = max_tiles.entry(round.max_tile).or_insert((0, round.date));
            (*count, *first) = (*count + 1, round.date.min(*first));
        }
        let mut in_order: Vec<_> = finished()
            .map(|round| (round.last_played_sort_key(), round.score, round.max_tile))
            .collect();
        in_order.sort_unstable();
        let wins = total(|round| round.won.into());
        let decided = total(|round| (round.won || round.is_played_out()).into());
        let mut best_times = BTreeMap::new();
        for (tile, ms) in table.iter().flat_map(|round| round.tile_times_to_show()) {
            best_times.entry(tile).and_modify(|best| *best = ms.min(*best)).or_insert(ms);
        }
        Some(Self {
            best: table.iter().map(|round| round.score).max()?,
            given_up: total(|round| round.internal.given_up.into()),
            rounds: table.len() as u64,
            wins,
            win_rate: (200 * wins).checked_div(decided).map(|halves| halves.div_ceil(2)),
            unassisted_best: table.iter().filter_map(|round| round.unassisted_score).max(),
            mean: total(|round| if round.is_played_out() { round.score } else { 0 })
                .checked_div(in_order.len() as u64),
            steps: total(|round| round.steps),
            seconds: total(|round| round.seconds),
            max_tiles,
            best_times,
            scores: in_order.into_iter().map(|(_, score, tile)| (score, tile)).collect(),
        })
    }

    pub fn largest_tile(&self) -> Tile {
        self.max_tiles.keys().next_back().copied().unwrap_or_default()
    }

    /// Returns how many rounds reached `tile` and the earliest one's date, or `None` if none did.
    pub fn count_and_first_date_of_tile(&self, tile: Tile) -> Option<(u64, Timestamp)> {
        let larger = self.max_tiles.range(tile..).map(|(_, made)| *made);
        larger.reduce(|one, other| (one.0 + other.0, one.1.min(other.1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::Scores;
    use crate::rounds::testing::{at, fresh_round};

    #[test]
    fn totals_leave_out_practice_and_averages_leave_out_unfinished_rounds() {
        let round = |number: u64, score| Summary {
            score,
            steps: 20,
            seconds: 7,
            won: number == 2,
            unassisted_score: (number != 2).then_some(score),
            practice: number == 3,
            finished: number != 4,
            tile_times: vec![(Tile::of_rank(6), 50), (Tile::of_rank(7), 100 * number)],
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
            given_up: 0,
            win_rate: Some(50),
            best: 300,
            unassisted_best: Some(100),
            mean: Some(200),
            steps: 60,
            seconds: 21,
            max_tiles: [(Tile::TWO, (3, at(0)))].into(),
            scores: vec![(100, Tile::TWO), (300, Tile::TWO)],
            best_times: [(Tile::of_rank(7), 100)].into(),
        };
        let of = |size| {
            Statistics::of(&Vec::from_iter(scores.table(size).iter().map(SummaryRef::Stored)))
        };
        assert_eq!([of(Size::CLASSIC), of(Size::SMALL)], [Some(expected), None]);
    }
}
