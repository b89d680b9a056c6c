//! Perfect play, on the boards that are small enough to search to the end.

use foldhash::HashMap;

use super::search::{PerMove, SPAWNS};
use crate::game::{Board, Direction, Size, Tile};

/// 2x2 and 2x3.
pub fn is_solvable(size: Size) -> bool {
    size.area() <= 6
}

/// After each move, the chance of making the goal.
pub fn chances(board: &Board, goal: Tile) -> PerMove<f32> {
    Search { goal: Some(goal), seen: HashMap::default() }.rate_moves(board)
}

/// After each move, the points still to expect.
pub fn points(board: &Board) -> PerMove<f32> {
    Search { goal: None, seen: HashMap::default() }.rate_moves(board)
}

struct Search {
    /// With none, it plays for points.
    goal: Option<Tile>,
    seen: HashMap<u64, f32>,
}

impl Search {
    fn rate_moves(&mut self, board: &Board) -> PerMove<f32> {
        Direction::ALL.map(|direction| {
            let (after, points) = board.slide(direction)?;
            Some(match self.goal {
                Some(goal) if after.max_tile() >= goal => 1.0,
                Some(_) => self.expected(&after).min(1.0),
                None => points as f32 + self.expected(&after),
            })
        })
    }

    fn expected(&mut self, after: &Board) -> f32 {
        let key = after.tiles().iter().fold(0, |key, tile| key << 8 | u64::from(tile.rank()));
        if let Some(&value) = self.seen.get(&key) {
            return value;
        }
        let mut total = 0.0;
        for cell in after.empty_cells() {
            for (tile, chance) in SPAWNS {
                total += chance
                    * self
                        .rate_moves(&after.with(cell, tile))
                        .into_iter()
                        .flatten()
                        .fold(0.0, f32::max);
            }
        }
        let value = total / after.empty_cells().count() as f32;
        self.seen.insert(key, value);
        value
    }
}
