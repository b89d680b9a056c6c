//! A heuristic evaluation for boards that no network covers. It rewards empty cells, mergeable
//! pairs, and tiles that decrease smoothly from the top-left corner.

use super::search::{Evaluator, PerMove, set_bit_indexes};
use crate::game::{Board, Direction, Tile};

const EMPTY_CELL_BONUS: f32 = 270.0;
const PAIR_BONUS: f32 = 400.0;
/// The next two penalties are fractions of [`tile_cost`]. The first applies to the difference in
/// cost between neighbouring cells, and the second to a tile's cost for each row above it.
const DIFFERENCE_PENALTY: f32 = 0.3;
const ROW_DISTANCE_PENALTY: f32 = 0.3;
/// The maximum number of empty cells in which the search tries placing a new tile. A sample is
/// enough, because the new tile's exact position matters little on a large board.
const SPAWN_SAMPLES: u32 = 6;

/// Returns the penalty for having a tile on the board. From 16 up, two equal tiles cost more than
/// the tile they merge into, which encourages merging.
#[inline(always)]
fn tile_cost(tile: Tile) -> f32 {
    let rank = f32::from(tile.rank());
    20.0 * rank * rank * rank
}

/// Returns the penalty for one row (`stride` is 1) or column (`stride` is the board's width).
#[inline(always)]
fn lane_penalty(tiles: &[Tile], stride: usize) -> f32 {
    let (mut cost, mut last_tile_cost, mut last_tile) = (0.0, tile_cost(tiles[0]), Tile::EMPTY);
    for &tile in tiles.iter().step_by(stride) {
        let rise = tile_cost(tile) - last_tile_cost;
        cost += rise.max(0.0) + DIFFERENCE_PENALTY * rise.abs();
        last_tile_cost = tile_cost(tile);
        if tile.is_empty() {
            cost -= EMPTY_CELL_BONUS;
        } else {
            cost += tile_cost(tile) - if tile == last_tile { PAIR_BONUS } else { 0.0 };
            last_tile = tile;
        }
    }
    cost
}

fn board_penalty(board: &Board) -> f32 {
    let (tiles, width) = (board.tiles(), board.size().columns());
    let mut cost = 0.0;
    for (y, row) in tiles.chunks(width).enumerate() {
        let tile_costs: f32 = row.iter().copied().map(tile_cost).sum();
        cost += lane_penalty(row, 1) + ROW_DISTANCE_PENALTY * y as f32 * tile_costs;
    }
    for x in 0..width {
        cost += lane_penalty(&tiles[x..], width);
    }
    cost
}

pub struct Heuristic {
    /// The number from which a board's penalty is subtracted to give its value. It grows with the
    /// starting board's penalty, so that values stay positive.
    base_value: f32,
}

impl Heuristic {
    /// Returns the heuristic for `board`, and the rotation or reflection that gives the board its
    /// lowest penalty. That is usually the one that puts the large tiles at the top left.
    pub fn with_best_symmetry(board: &Board) -> (Self, u8) {
        let costs = (0..8).map(|symmetry| (board_penalty(&board.transformed(symmetry)), symmetry));
        let (cost, symmetry) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (Self { base_value: 200_000.0 + 2.0 * cost.max(0.0) }, symmetry)
    }
}

impl Evaluator for Heuristic {
    type Board = Board;

    fn slide_results(&self, board: Board) -> PerMove<(Board, f32)> {
        Direction::ALL.map(|direction| board.slide(direction).map(|(after, _)| (after, 0.0)))
    }

    fn spawn_cells(&self, board: Board) -> u128 {
        let empty: u128 = board.empty_cells().map(|cell| 1 << cell).sum();
        let stride = empty.count_ones().div_ceil(SPAWN_SAMPLES).max(1);
        set_bit_indexes(empty).step_by(stride as usize).map(|cell| 1 << cell).sum()
    }

    fn with_tile(&self, board: Board, bit: u32, tile: Tile) -> Board {
        board.with_tile(bit as usize, tile)
    }

    fn value(&self, board: Board) -> f32 {
        (self.base_value - board_penalty(&board)).max(1.0)
    }
}
