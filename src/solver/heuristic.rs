//! A judge for the boards that no network covers. It likes room, pairs, and tiles that fall away
//! smoothly from the top left corner.

use super::search::{Judge, PerMove, bits};
use crate::game::{Board, Direction, Tile};

const EMPTY_CELL: f32 = 270.0;
const READY_PAIR: f32 = 400.0;
/// These are shares of a tile's height. A rise away from the corner costs the whole difference.
const ANY_DIFFERENCE: f32 = 0.3;
const EACH_ROW_FROM_HOME: f32 = 0.3;
/// On a large board the spawn's exact place matters little, so only a few are tried.
const SPAWN_SAMPLES: u32 = 6;

/// What a tile costs by being there. Two equal tiles cost more than their sum, from 16 up.
#[inline(always)]
fn height(tile: Tile) -> f32 {
    let rank = f32::from(tile.rank());
    20.0 * rank * rank * rank
}

/// What is wrong with one row or column.
#[inline(always)]
fn line_cost(tiles: &[Tile], stride: usize) -> f32 {
    let (mut cost, mut last_height, mut last_tile) = (0.0, height(tiles[0]), Tile::EMPTY);
    for &tile in tiles.iter().step_by(stride) {
        let rise = height(tile) - last_height;
        cost += rise.max(0.0) + ANY_DIFFERENCE * rise.abs();
        last_height = height(tile);
        if tile.is_empty() {
            cost -= EMPTY_CELL;
        } else {
            cost += height(tile) - if tile == last_tile { READY_PAIR } else { 0.0 };
            last_tile = tile;
        }
    }
    cost
}

fn cost(board: &Board) -> f32 {
    let (tiles, width) = (board.tiles(), board.size().columns());
    let mut cost = 0.0;
    for (y, row) in tiles.chunks(width).enumerate() {
        let heights: f32 = row.iter().copied().map(height).sum();
        cost += line_cost(row, 1) + EACH_ROW_FROM_HOME * y as f32 * heights;
    }
    for x in 0..width {
        cost += line_cost(&tiles[x..], width);
    }
    cost
}

pub struct Heuristic {
    /// The worth of being alive. It grows with the tiles, so that values stay above 0.
    alive: f32,
}

impl Heuristic {
    /// The judge, and the symmetry that turns the corner which the board already favours to the top left.
    pub fn around(board: &Board) -> (Self, u8) {
        let costs = (0..8).map(|symmetry| (cost(&board.turned(symmetry)), symmetry));
        let (cost, symmetry) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        (Self { alive: 200_000.0 + 2.0 * cost.max(0.0) }, symmetry)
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
        (self.alive - cost(&board)).max(1.0)
    }
}
