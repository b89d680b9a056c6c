//! Where each tile is at one moment of a move. Every grade of tile draws from this.

use crate::game::{Board, Direction, Size, Step, Tile};

/// The sizes that a merged tile and a new tile go through. They are few, since each is a picture.
const POP: [f32; 5] = [1.08, 1.16, 1.16, 1.08, 1.0];
const GROWTH: [f32; 5] = [0.3, 0.5, 0.7, 0.9, 1.0];

/// How far the picture of a step has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// How far along their paths the tiles are, from 0 to 1.
    Sliding(f32),
    /// Merged tiles swell and the new one grows, from 0 to 1.
    Popping(f32),
    /// With no animation, a dot shows which tile is new.
    Marked,
    Still,
}

/// A blocked move pushes all the tiles towards its wall and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nudge {
    pub wall: Direction,
    /// From 0, at rest, to 1, against the wall.
    pub depth: f32,
}

/// A tile, in a place that may lie between cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub tile: Tile,
    /// The cell that it stands in, or has come from.
    pub cell: usize,
    /// How many cells to the right of that one it is, and how many below it.
    pub shift: [f32; 2],
    /// 1 is its usual size.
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

/// A step of length 1 that way: to the right, and down.
pub fn unit_vector(direction: Direction) -> [f32; 2] {
    match direction {
        Direction::Left => [-1.0, 0.0],
        Direction::Right => [1.0, 0.0],
        Direction::Up => [0.0, -1.0],
        Direction::Down => [0.0, 1.0],
    }
}

/// The tiles of `board` during the step that led to it. Later ones lie on top.
pub fn poses(board: &Board, motion: Option<&(Step, Phase)>) -> Vec<Pose> {
    let cells = board.tiles().iter().enumerate().filter(|(_, tile)| !tile.is_empty());
    let resting = cells.map(|(cell, &tile)| Pose::at_rest(tile, cell));
    match motion {
        Some(&(step, Phase::Sliding(progress))) => sliding(&step, progress),
        Some(&(step, Phase::Popping(progress))) => {
            let travels = step.before.travels(step.direction);
            let is_merged = |cell| travels.iter().any(|t| t.to == cell && t.makes.is_some());
            let scaled = |pose: Pose| match pose.cell {
                cell if cell == step.spawned => Pose { scale: size_at(progress, GROWTH), ..pose },
                cell if is_merged(cell) => Pose { scale: swelling(progress), ..pose },
                _ => pose,
            };
            resting.map(scaled).collect()
        }
        _ => resting.collect(),
    }
}

/// The size of a tile that swells and shrinks again, from 0 to 1.
pub fn swelling(progress: f32) -> f32 {
    size_at(progress, POP)
}

fn size_at(progress: f32, sizes: [f32; 5]) -> f32 {
    sizes[((progress * sizes.len() as f32) as usize).min(sizes.len() - 1)]
}

fn sliding(step: &Step, progress: f32) -> Vec<Pose> {
    let travels = step.before.travels(step.direction).into_iter();
    let poses = travels.map(|travel| {
        let [from, to] = [travel.from, travel.to].map(|cell| coordinates(step.before.size(), cell));
        let shift = [0, 1].map(|axis| (to[axis] - from[axis]) * progress);
        Pose { shift, ..Pose::at_rest(travel.tile, travel.from) }
    });
    poses.collect()
}

/// A cell's column and row.
pub fn coordinates(size: Size, cell: usize) -> [f32; 2] {
    [(cell % size.columns()) as f32, (cell / size.columns()) as f32]
}
