//! Totals over the rounds of one board size. Practice is left out.

use std::collections::BTreeMap;

use super::{Ledger, Summary};
use crate::game::{Size, Tile};

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub rounds: u64,
    pub wins: u64,
    /// As a percentage of the rounds that are won or finished.
    pub win_rate: Option<u64>,
    pub best: u64,
    pub unassisted_best: Option<u64>,
    /// This and the two charts are of finished rounds only.
    pub mean: Option<u64>,
    pub steps: u64,
    pub seconds: u64,
    /// How many rounds got as far as each tile and no further.
    pub max_tiles: BTreeMap<Tile, u64>,
    /// Oldest first.
    pub scores: Vec<u64>,
    /// The fewest milliseconds in which each large tile has been made.
    pub best_times: BTreeMap<Tile, u64>,
}

impl Statistics {
    /// `None` if no round of that size has been played.
    pub fn of(ledger: &Ledger, size: Size) -> Option<Self> {
        let table = ledger.table(size);
        let total =
            |figure: fn(&Summary) -> u64| table.iter().map(figure).fold(0, u64::saturating_add);
        let finished = || table.iter().filter(|round| round.finished);
        let mut max_tiles = BTreeMap::new();
        for round in finished() {
            *max_tiles.entry(round.max_tile).or_default() += 1;
        }
        let mut in_order: Vec<_> = finished().map(|round| (round.round, round.score)).collect();
        let (wins, decided) =
            (total(|round| round.won.into()), total(|r| (r.won || r.finished).into()));
        in_order.sort_unstable();
        let mut best_times = BTreeMap::new();
        for &(tile, ms) in table.iter().flat_map(|round| &round.tile_times) {
            best_times.entry(tile).and_modify(|best| *best = ms.min(*best)).or_insert(ms);
        }
        Some(Self {
            best: table.first()?.score,
            rounds: table.len() as u64,
            wins,
            win_rate: (200 * wins).checked_div(decided).map(|halves| halves.div_ceil(2)),
            unassisted_best: ledger.unassisted_best(size),
            mean: total(|round| if round.finished { round.score } else { 0 })
                .checked_div(in_order.len() as u64),
            steps: total(|round| round.steps),
            seconds: total(|round| round.seconds),
            max_tiles,
            best_times,
            scores: in_order.into_iter().map(|(_, score)| score).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::fresh_round;

    #[test]
    fn totals_leave_out_practice_and_averages_leave_out_unfinished_rounds() {
        let round = |number: u64, score| Summary {
            score,
            steps: 10,
            seconds: 7,
            won: number == 2,
            unassisted_score: (number != 2).then_some(score),
            practice: number == 3,
            finished: number != 4,
            tile_times: vec![(Tile::FOUR, 100 * number)],
            ..fresh_round(number, 1).summary()
        };
        let ledger = Ledger::new(vec![round(1, 100), round(2, 300), round(3, 900), round(4, 8)], 0);
        let expected = Statistics {
            rounds: 3,
            wins: 1,
            win_rate: Some(50),
            best: 300,
            unassisted_best: Some(100),
            mean: Some(200),
            steps: 30,
            seconds: 21,
            max_tiles: [(Tile::TWO, 2)].into(),
            scores: vec![100, 300],
            best_times: [(Tile::FOUR, 100)].into(),
        };
        assert_eq!(Statistics::of(&ledger, Size::CLASSIC), Some(expected));
        assert_eq!(Statistics::of(&ledger, Size::SMALL), None);
    }
}
