//! The chance of making the goal tile after each move, for a player who holds a corner.

use std::sync::LazyLock;

use super::forecast::{Forecaster, GOALS, chance_from, home_symmetry, inputs};
use crate::game::{Board, Size, Tile};
use crate::solver::bitboard::Bitboard;
use crate::solver::exact;
use crate::solver::network::decoded;
use crate::solver::search::{PerMove, SPAWNS, bits};

static FORECASTER: LazyLock<Forecaster> = LazyLock::new(|| {
    let mut weights = decoded(include_bytes!("../../assets/weights/corner-4x4.bin"));
    Forecaster::from_weights(|| weights.next().unwrap_or(0.0))
});

/// The tile that a player on this board is working towards: the target, and then the next one up.
pub fn goal(board: &Board, target: Tile) -> Tile {
    target.max(Tile::of_rank((board.max_tile().rank() + 1).min(63)))
}

/// True on 4x4 for goals up to 32768, and on the boards that can be solved exactly.
pub fn has_forecast(board: &Board, goal: Tile) -> bool {
    let is_learnt = board.size() == Size::CLASSIC && usize::from(goal.rank()) < GOALS;
    (is_learnt || exact::is_solvable(board)) && goal > board.max_tile()
}

pub fn chances(board: &Board, goal: Tile) -> Option<PerMove<f32>> {
    if !has_forecast(board, goal) {
        return None;
    }
    if exact::is_solvable(board) {
        return Some(exact::chances(board, goal));
    }
    let board = Bitboard::pack(board);
    let outlook = Outlook { goal: goal.rank(), symmetry: home_symmetry(board) };
    Some(board.slides(Size::CLASSIC).map(|slide| slide.map(|(after, _)| outlook.chance(after))))
}

struct Outlook {
    goal: u8,
    /// Where the player's corner was before the move, since a bad move may hide that.
    symmetry: u8,
}

impl Outlook {
    /// Half the forecast itself, and half the forecast after one more good move. Looking ahead
    /// evens out the network's errors, but alone it would assume a player who never slips.
    fn chance(&self, after: Bitboard) -> f32 {
        if after.max_rank() >= self.goal {
            return 1.0;
        }
        let gaps = after.empty_cells(Size::CLASSIC);
        let mut ahead = 0.0;
        for bit in bits(gaps.into()) {
            for (tile, chance) in SPAWNS {
                let results = after.with(bit, tile).slides(Size::CLASSIC).into_iter().flatten();
                ahead += chance * results.map(|(next, _)| self.forecast(next)).fold(0.0, f32::max);
            }
        }
        let ahead = ahead / gaps.count_ones() as f32;
        ahead.midpoint(self.forecast(after))
    }

    fn forecast(&self, after: Bitboard) -> f32 {
        if after.max_rank() >= self.goal {
            return 1.0;
        }
        let seen = FORECASTER.activations(&inputs(after.turned(self.symmetry)));
        chance_from(seen.log_odds[usize::from(self.goal)])
    }
}
