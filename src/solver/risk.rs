//! The exact chance of losing soon, against the best defence.

use std::hash::Hash;

use foldhash::HashMap;

use super::Cancel;
use super::bitboard::Bitboard;
use super::search::{PerMove, SPAWNS, bits};
use crate::game::{Board, Direction, Size, Tile};

/// How many moves risk looks ahead, counting the one in question.
const HORIZON: u32 = 6;

/// For each move, the chance that the game is lost within six moves. `None` if cancelled.
pub fn risks(board: &Board, cancel: &Cancel) -> Option<PerMove<f32>> {
    // Below this sum, no tile can outgrow its nibble within the horizon.
    let size = board.size();
    let risks = if size.rows() <= 4 && size.columns() <= 4 && board.sum() < 65_000 {
        Search::run(Packed(Bitboard::pack(board), size), cancel)
    } else {
        Search::run(*board, cancel)
    };
    (!cancel.is_requested()).then_some(risks)
}

/// The rules, for one way of holding a board.
trait Rules: Copy + Eq + Hash {
    fn results(self) -> PerMove<Self>;
    /// One bit for each empty cell.
    fn gaps(self) -> u128;
    fn spawned(self, bit: u32, tile: Tile) -> Self;
}

impl Rules for Board {
    fn results(self) -> PerMove<Self> {
        Direction::ALL.map(|direction| self.slide(direction).map(|(after, _)| after))
    }

    fn gaps(self) -> u128 {
        self.empty_cells().map(|cell| 1 << cell).sum()
    }

    fn spawned(self, bit: u32, tile: Tile) -> Self {
        self.with(bit as usize, tile)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed(Bitboard, Size);

impl Rules for Packed {
    fn results(self) -> PerMove<Self> {
        self.0.slides(self.1).map(|slide| slide.map(|(after, _)| Self(after, self.1)))
    }

    fn gaps(self) -> u128 {
        self.0.empty_cells(self.1).into()
    }

    fn spawned(self, bit: u32, tile: Tile) -> Self {
        Self(self.0.with(bit, tile), self.1)
    }
}

struct Search<'a, B> {
    cancel: &'a Cancel,
    seen: HashMap<(B, u32), f32>,
}

impl<'a, B: Rules> Search<'a, B> {
    fn run(board: B, cancel: &'a Cancel) -> PerMove<f32> {
        let mut search = Self { cancel, seen: HashMap::default() };
        board.results().map(|after| after.map(|after| search.risk(after, HORIZON, f32::MAX)))
    }

    /// The risk of a board that awaits the first of `spawns` new tiles. It is exact if it is below
    /// `to_beat`, and otherwise the search may give up early.
    fn risk(&mut self, after: B, spawns: u32, to_beat: f32) -> f32 {
        let gaps = after.gaps();
        // A board cannot be stuck before it is full.
        if gaps.count_ones() > spawns || self.cancel.is_requested() {
            return 0.0;
        }
        if let Some(&risk) = self.seen.get(&(after, spawns)) {
            return risk;
        }
        let mut risk = 0.0;
        for (tile, chance) in SPAWNS {
            for bit in bits(gaps) {
                risk += chance / gaps.count_ones() as f32
                    * self.min_risk(after.spawned(bit, tile), spawns - 1);
                if risk >= to_beat {
                    return risk;
                }
            }
        }
        self.seen.insert((after, spawns), risk.min(1.0));
        risk.min(1.0)
    }

    fn min_risk(&mut self, board: B, spawns: u32) -> f32 {
        let mut results =
            board.results().map(|after| (after.map_or(0, |a| a.gaps().count_ones()), after));
        // The roomiest is most often the safest, which cuts the others short.
        results.sort_unstable_by_key(|result| std::cmp::Reverse(result.0));
        let mut least = 1.0;
        for after in results.into_iter().filter_map(|result| result.1) {
            least = self.risk(after, spawns, least).min(least);
            if least == 0.0 {
                break;
            }
        }
        least
    }
}
