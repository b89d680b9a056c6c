//! A judge for the boards that no network covers: it likes rows and columns that are orderly,
//! roomy and ready to merge.

use std::sync::LazyLock;

use super::search::{Judge, PerMove, bits};
use crate::game::{Board, Direction, Tile};

const EMPTY_CELL: f32 = 270.0;
const READY_PAIR: f32 = 1_400.0;
/// On a large board the spawn's exact place matters little, so only a few are tried.
const SPAWN_SAMPLES: u32 = 6;

/// For each rank, the cost of having it at all, and its height when judging a line's order.
static RANK_COSTS: LazyLock<[(f32, f32); 64]> = LazyLock::new(|| {
    // No `powf`: its last bit varies between systems, and an answer must not.
    let cubed = |rank: f32| rank * rank * rank;
    std::array::from_fn(|rank| rank as f32)
        .map(|r| (11.0 * cubed(r) * r.sqrt(), 47.0 * cubed(r) * r))
});

/// What is wrong with one row or column.
fn line_cost(line: impl Iterator<Item = Tile>) -> f32 {
    let (mut cost, mut rises, mut falls) = (0.0, 0.0, 0.0);
    let (mut last_height, mut last_tile) = (None, Tile::EMPTY);
    for tile in line {
        let (burden, height) = RANK_COSTS[usize::from(tile.rank())];
        let change = height - last_height.replace(height).unwrap_or(height);
        rises += f32::max(change, 0.0);
        falls += f32::max(-change, 0.0);
        if tile.is_empty() {
            cost -= EMPTY_CELL;
        } else {
            cost += burden - if tile == last_tile { READY_PAIR } else { 0.0 };
            last_tile = tile;
        }
    }
    cost + f32::min(rises, falls)
}

pub struct Heuristic {
    /// The worth of being alive. It grows with the tiles, so that values stay above 0.
    alive: f32,
}

impl Heuristic {
    pub fn around(board: &Board) -> Self {
        let heights: f32 =
            board.tiles().iter().map(|tile| RANK_COSTS[usize::from(tile.rank())].1).sum();
        Self { alive: 200_000.0 + 3.0 * heights }
    }
}

impl Judge for Heuristic {
    type Board = Board;

    fn slides(&self, board: Board) -> PerMove<(Board, f32)> {
        Direction::ALL.map(|direction| board.slide(direction).map(|(after, _)| (after, 0.0)))
    }

    fn spawn_cells(&self, board: Board) -> u128 {
        let empty: u128 = board.empty_cells().map(|cell| 1 << cell).sum();
        let stride = empty.count_ones().div_ceil(SPAWN_SAMPLES).max(1);
        bits(empty).step_by(stride as usize).map(|cell| 1 << cell).sum()
    }

    fn with(&self, board: Board, bit: u32, tile: Tile) -> Board {
        board.with(bit as usize, tile)
    }

    fn value(&self, board: Board) -> f32 {
        let (tiles, width) = (board.tiles(), board.size().columns());
        let rows = tiles.chunks(width).map(|row| line_cost(row.iter().copied()));
        let columns = (0..width).map(|x| line_cost(tiles[x..].iter().step_by(width).copied()));
        (self.alive - rows.chain(columns).sum::<f32>()).max(1.0)
    }
}
