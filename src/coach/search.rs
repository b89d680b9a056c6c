//! Expectimax: the best of our moves, averaged over the tiles that may follow each.

use std::hash::Hash;

use foldhash::HashMap;

use super::Cancel;
use crate::game::Tile;

pub const SPAWNS: [(Tile, f32); 2] = [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)];

/// The share of the best move's value at a glance that earns the second best a deeper look too.
const CLOSE_SECOND: f32 = 0.97;

/// One entry for each of `Direction::ALL`; `None` where the move is blocked.
pub type PerMove<T> = [Option<T>; 4];

/// A way to hold a board and to put a value on it. A lost board is worth 0, and no board less.
pub trait Judge {
    type Board: Copy + Eq + Hash;

    /// Each move's result and its points.
    fn slides(&self, board: Self::Board) -> PerMove<(Self::Board, f32)>;
    /// One bit for each cell in which to try a spawn.
    fn spawn_cells(&self, board: Self::Board) -> u128;
    fn with(&self, board: Self::Board, bit: u32, tile: Tile) -> Self::Board;
    /// What a board is worth after a slide and before its spawn.
    fn value(&self, board: Self::Board) -> f32;
}

/// The positions of the bits that are set.
pub fn bits(mut mask: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The value of each move, looking `plies` of our moves ahead.
pub fn rate_moves<J: Judge>(
    judge: &J,
    board: J::Board,
    plies: u8,
    cancel: &Cancel,
) -> Option<PerMove<f32>> {
    let mut search = Search { judge, cancel, seen: HashMap::default() };
    let mut rate = |(after, points)| points + search.expected(after, plies - 1);
    let values = judge.slides(board).map(|slide| slide.map(&mut rate));
    (!cancel.is_requested()).then_some(values)
}

struct Search<'a, J: Judge> {
    judge: &'a J,
    cancel: &'a Cancel,
    /// Different orders of moves and spawns often meet in the same board.
    seen: HashMap<(J::Board, u8), f32>,
}

impl<J: Judge> Search<'_, J> {
    /// The value of a board that awaits its spawn.
    fn expected(&mut self, after: J::Board, plies: u8) -> f32 {
        if plies == 0 || self.cancel.is_requested() {
            return self.judge.value(after);
        }
        if let Some(&value) = self.seen.get(&(after, plies)) {
            return value;
        }
        let cells = self.judge.spawn_cells(after);
        let mut total = 0.0;
        for bit in bits(cells) {
            for (tile, chance) in SPAWNS {
                // A 4 is rare, so its line gets one ply less.
                let plies = if tile == Tile::FOUR && plies > 1 { plies - 1 } else { plies };
                total += chance * self.best(self.judge.with(after, bit, tile), plies);
            }
        }
        let value = total / cells.count_ones() as f32;
        self.seen.insert((after, plies), value);
        value
    }

    /// The value of a board on which it is our move.
    fn best(&mut self, board: J::Board, plies: u8) -> f32 {
        let mut glances = [(0.0, None); 4];
        for (glance, slide) in glances.iter_mut().zip(self.judge.slides(board)) {
            if let Some((after, points)) = slide {
                *glance = (points + self.judge.value(after), slide);
            }
        }
        if plies == 1 {
            return glances.iter().fold(0.0, |best, glance| glance.0.max(best));
        }
        glances.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let close = glances[0].0 * CLOSE_SECOND;
        let worthy = glances.into_iter().take(2).filter(|glance| glance.0 >= close);
        worthy
            .filter_map(|glance| glance.1)
            .map(|(after, points)| points + self.expected(after, plies - 1))
            .fold(0.0, f32::max)
    }
}
