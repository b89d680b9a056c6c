//! Computes each tile's position and scale during a move's animation, for every tile style.

use crate::game::{Board, Direction, Size, Step, Tile};

/// The scale factors that a merged tile (`MERGE_SCALES`) and a new tile (`SPAWN_SCALES`) animate
/// through. There are only a few, because each size needs its own image sent to the terminal.
const MERGE_SCALES: [f32; 5] = [1.08, 1.16, 1.16, 1.08, 1.0];
const SPAWN_SCALES: [f32; 5] = [0.3, 0.5, 0.7, 0.9, 1.0];

/// The current stage of a move's animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnimationPhase {
    /// How far along their paths the tiles are, from 0 to 1.
    Sliding(f32),
    /// Merged tiles swell and the new tile grows. The value is the progress, from 0 to 1.
    Popping(f32),
    /// The move is not animated, and a dot shows which tile is new.
    NewTileMarked,
    Still,
}

/// The animation of a blocked move, which pushes all the tiles in `direction` and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockedMoveNudge {
    pub direction: Direction,
    /// How far the tiles are pushed, from 0 (at rest) to 1 (against the board's edge).
    pub push_fraction: f32,
}

/// A tile's position and scale in one frame. The position may lie between cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TilePose {
    pub tile: Tile,
    /// The cell that the tile is in, or is sliding from.
    pub cell: usize,
    /// The tile's offset from `cell`, in cells to the right and cells down.
    pub offset: [f32; 2],
    /// The scale factor, where 1 is the normal size.
    pub scale: f32,
}

impl TilePose {
    pub fn at_rest(tile: Tile, cell: usize) -> Self {
        Self { tile, cell, offset: [0.0; 2], scale: 1.0 }
    }

    pub fn is_at_rest(&self) -> bool {
        *self == Self::at_rest(self.tile, self.cell)
    }
}

/// Returns the `[x, y]` unit vector of `direction`, where x points right and y points down.
pub fn unit_vector(direction: Direction) -> [f32; 2] {
    match direction {
        Direction::Left => [-1.0, 0.0],
        Direction::Right => [1.0, 0.0],
        Direction::Up => [0.0, -1.0],
        Direction::Down => [0.0, 1.0],
    }
}

/// Returns each tile's position and scale during the move that led to `board`, in drawing order.
pub fn tile_poses(board: &Board, motion: Option<&(Step, AnimationPhase)>) -> Vec<TilePose> {
    let cells = board.tiles().iter().enumerate().filter(|(_, tile)| !tile.is_empty());
    let at_rest = cells.map(|(cell, &tile)| TilePose::at_rest(tile, cell));
    match motion {
        Some(&(step, AnimationPhase::Sliding(progress))) => sliding_tile_poses(&step, progress),
        Some(&(step, AnimationPhase::Popping(progress))) => {
            let movements = step.before.tile_movements(step.direction);
            let is_merged =
                |cell| movements.iter().any(|t| t.to == cell && t.merged_tile.is_some());
            let scaled = |pose: TilePose| match pose.cell {
                cell if cell == step.spawned => {
                    TilePose { scale: scale_at(progress, SPAWN_SCALES), ..pose }
                }
                cell if is_merged(cell) => TilePose { scale: pulse_scale(progress), ..pose },
                _ => pose,
            };
            at_rest.map(scaled).collect()
        }
        _ => at_rest.collect(),
    }
}

/// Returns the scale of a tile that grows and shrinks again as `progress` goes from 0 to 1.
pub fn pulse_scale(progress: f32) -> f32 {
    scale_at(progress, MERGE_SCALES)
}

fn scale_at(progress: f32, scales: [f32; 5]) -> f32 {
    scales[((progress * scales.len() as f32) as usize).min(scales.len() - 1)]
}

fn sliding_tile_poses(step: &Step, progress: f32) -> Vec<TilePose> {
    let movements = step.before.tile_movements(step.direction).into_iter();
    let poses = movements.map(|movement| {
        let [from, to] =
            [movement.from, movement.to].map(|cell| column_and_row(step.before.size(), cell));
        let offset = [0, 1].map(|axis| (to[axis] - from[axis]) * progress);
        TilePose { offset, ..TilePose::at_rest(movement.tile, movement.from) }
    });
    poses.collect()
}

/// Returns a cell's column and row.
pub fn column_and_row(size: Size, cell: usize) -> [f32; 2] {
    [(cell % size.columns()) as f32, (cell / size.columns()) as f32]
}
