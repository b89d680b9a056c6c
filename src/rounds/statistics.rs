//! Totals over the rounds of one board size. Practice is left out.

use std::collections::BTreeMap;

use super::{Ledger, Summary};
use crate::game::{Size, Tile};

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub rounds: u64,
    pub wins: u64,
    pub best: u64,
    pub unassisted_best: Option<u64>,
    pub mean: u64,
    pub steps: u64,
    pub seconds: u64,
    /// How many rounds got as far as each tile and no further.
    pub max_tiles: BTreeMap<Tile, u64>,
    /// Oldest first.
    pub scores: Vec<u64>,
}

impl Statistics {
    /// `None` if no round of that size has been played.
    pub fn of(ledger: &Ledger, size: Size) -> Option<Self> {
        let table = ledger.table(size);
        let total =
            |figure: fn(&Summary) -> u64| table.iter().map(figure).fold(0, u64::saturating_add);
        let mut max_tiles = BTreeMap::new();
        for round in table {
            *max_tiles.entry(round.max_tile).or_default() += 1;
        }
        let mut in_order: Vec<_> = table.iter().map(|round| (round.round, round.score)).collect();
        in_order.sort_unstable();
        Some(Self {
            best: table.first()?.score,
            rounds: table.len() as u64,
            wins: total(|round| round.won.into()),
            unassisted_best: ledger.unassisted_best(size),
            mean: total(|round| round.score) / table.len() as u64,
            steps: total(|round| round.steps),
            seconds: total(|round| round.seconds),
            max_tiles,
            scores: in_order.into_iter().map(|(_, score)| score).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::fresh_round;

    #[test]
    fn totals_leave_out_practice_and_other_sizes() {
        let round = |number: u64, score| Summary {
            score,
            steps: 10,
            seconds: 7,
            won: number == 2,
            unassisted_score: (number != 2).then_some(score),
            practice: number == 3,
            ..fresh_round(number, 1).summary()
        };
        let ledger = Ledger::new(vec![round(1, 100), round(2, 300), round(3, 900)], 0);
        let expected = Statistics {
            rounds: 2,
            wins: 1,
            best: 300,
            unassisted_best: Some(100),
            mean: 200,
            steps: 20,
            seconds: 14,
            max_tiles: [(Tile::TWO, 2)].into(),
            scores: vec![100, 300],
        };
        assert_eq!(Statistics::of(&ledger, Size::CLASSIC), Some(expected));
        assert_eq!(Statistics::of(&ledger, Size::SMALL), None);
    }
}
