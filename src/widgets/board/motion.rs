//! Computes each tile's position and scale during a move's animation, for every tile style.

use crate::game::{Board, Direction, Size, Step, Tile};

/// The scales that a merged tile (`MERGE_SCALES`) and a new tile (`SPAWN_SCALES`) pass through.
/// There are only a few, because each scale needs its own picture.
const MERGE_SCALES: [f32; 5] = [1.08, 1.16, 1.16, 1.08, 1.0];
const SPAWN_SCALES: [f32; 5] = [0.3, 0.5, 0.7, 0.9, 1.0];

/// The current stage of a step's animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// How far along their paths the tiles are, from 0 to 1.
    Sliding(f32),
    /// Merged tiles swell and the new tile grows. The value is the progress, from 0 to 1.
    Popping(f32),
    /// With no animation, a dot shows which tile is new.
    Marked,
    Still,
}

/// The animation of a blocked move, which pushes all the tiles towards `wall` and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlockedMoveNudge {
    pub wall: Direction,
    /// How far the tiles are pushed, from 0 (at rest) to 1 (against the wall).
    pub depth: f32,
}

/// A tile's position and scale in one frame. The position may lie between cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub tile: Tile,
    /// The cell that the tile is in, or is sliding from.
    pub cell: usize,
    /// The tile's offset from `cell`, in cells to the right and cells down.
    pub shift: [f32; 2],
    /// The scale factor, where 1 is the normal size.
    pub scale: f32,
}

impl Pose {
    pub fn at_rest(tile: Tile, cell: usize) -> Self {
        Self { tile, cell, shift: [0.0; 2], scale: 1.0 }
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

/// Returns the pose of each tile during the step that led to `board`, in drawing order.
pub fn poses(board: &Board, motion: Option<&(Step, Phase)>) -> Vec<Pose> {
    let cells = board.tiles().iter().enumerate().filter(|(_, tile)| !tile.is_empty());
    let unselected = cells.map(|(cell, &tile)| Pose::at_rest(tile, cell));
    match motion {
        Some(&(step, Phase::Sliding(progress))) => sliding_tile_poses(&step, progress),
        Some(&(step, Phase::Popping(progress))) => {
            let travels = step.before.tile_movements(step.direction);
            let is_merged = |cell| travels.iter().any(|t| t.to == cell && t.makes.is_some());
            let scaled = |pose: Pose| match pose.cell {
                cell if cell == step.spawned => {
                    Pose { scale: scale_at(progress, SPAWN_SCALES), ..pose }
                }
                cell if is_merged(cell) => Pose { scale: pulse_scale(progress), ..pose },
                _ => pose,
            };
            unselected.map(scaled).collect()
        }
        _ => unselected.collect(),
    }
}

/// Returns the scale of a tile that grows and shrinks again as `progress` goes from 0 to 1.
pub fn pulse_scale(progress: f32) -> f32 {
    scale_at(progress, MERGE_SCALES)
}

fn scale_at(progress: f32, sizes: [f32; 5]) -> f32 {
    sizes[((progress * sizes.len() as f32) as usize).min(sizes.len() - 1)]
}

fn sliding_tile_poses(step: &Step, progress: f32) -> Vec<Pose> {
    let travels = step.before.tile_movements(step.direction).into_iter();
    let poses = travels.map(|travel| {
        let [from, to] = [travel.from, travel.to].map(|cell| coordinates(step.before.size(), cell));
        let shift = [0, 1].map(|axis| (to[axis] - from[axis]) * progress);
        Pose { shift, ..Pose::at_rest(travel.tile, travel.from) }
    });
    poses.collect()
}

/// Returns a cell's column and row.
pub fn coordinates(size: Size, cell: usize) -> [f32; 2] {
    [(cell % size.columns()) as f32, (cell / size.columns()) as f32]
}
