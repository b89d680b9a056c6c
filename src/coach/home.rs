//! Finds the player's home: the corner for the largest tile, and the row or column to keep full.

use super::patterns::{MIN_LARGE_TILE, is_largest_in_corner};
use crate::game::{Board, Direction, Tile};
use crate::solver::search::SPAWN_PROBABILITIES;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeLine {
    /// The cells of the home row or column, starting at the corner.
    pub cells: Vec<usize>,
    /// The wall that this row or column lies along.
    pub wall: Direction,
}

impl HomeLine {
    /// Infers which edge row or column the player keeps the large tiles in, and from which corner.
    /// Of the eight candidates, the one with the largest tiles wins, and tiles nearer the corner
    /// count for more.
    pub fn infer_from(board: &Board) -> Self {
        let lines = Direction::ALL.into_iter().flat_map(|wall| {
            let line = board.size().edge_cells(wall);
            [(line.iter().rev().copied().collect(), wall), (line, wall)]
        });
        let weight = |(line, _): &(Vec<usize>, _)| {
            let add =
                |weight: f64, &cell: &usize| 0.7 * weight + board.tiles()[cell].value() as f64;
            line.iter().rev().fold(0.0, add).to_bits()
        };
        let (cells, wall) = lines.max_by_key(weight).unwrap_or((vec![0], Direction::Up));
        Self { cells, wall }
    }

    pub fn corner_cell(&self) -> usize {
        self.cells[0]
    }

    pub fn has_largest_in_corner(&self, board: &Board) -> bool {
        board.tiles()[self.corner_cell()] == board.max_tile()
    }

    /// Returns whether the move pulls the largest tile out of the home corner. Tiles below
    /// [`MIN_LARGE_TILE`] do not count.
    pub fn is_corner_lost_by(&self, board: &Board, direction: Direction) -> bool {
        let held = board.tiles()[self.corner_cell()];
        held >= MIN_LARGE_TILE
            && self.has_largest_in_corner(board)
            && board
                .slide(direction)
                .is_some_and(|(after, _)| after.tiles()[self.corner_cell()] < held)
    }

    /// Returns the largest tile that the move pulls away from `self.wall`, if that tile is at least
    /// [`MIN_LARGE_TILE`].
    pub fn tile_lifted_off_wall(&self, board: &Board, direction: Direction) -> Option<Tile> {
        let movements =
            (direction == self.wall.opposite()).then(|| board.tile_movements(direction))?;
        let lifted =
            movements.into_iter().filter(|t| self.cells.contains(&t.from) && t.from != t.to);
        lifted.map(|movement| movement.tile).max().filter(|&tile| tile >= MIN_LARGE_TILE)
    }

    /// Returns how many of these two rules a move follows: keep the largest tile in its corner, and
    /// keep the large tiles on their wall.
    pub fn corner_and_wall_score_after(&self, board: &Board, direction: Direction) -> u8 {
        let corners = board.slide(direction).is_some_and(|(after, _)| is_largest_in_corner(&after));
        let has_corner =
            board.max_tile() > Tile::TWO && corners && !self.is_corner_lost_by(board, direction);
        u8::from(has_corner) + u8::from(self.tile_lifted_off_wall(board, direction).is_none())
    }

    /// Returns whether this row or column is full with nothing to merge, so that it cannot slide.
    pub fn is_locked(&self, board: &Board) -> bool {
        let tiles: Vec<Tile> = self.cells.iter().map(|&cell| board.tiles()[cell]).collect();
        !tiles.contains(&Tile::EMPTY) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Returns the probability that, after the next new tile, there are legal moves but none keeps
    /// the largest tile in the corner.
    pub fn chance_of_being_forced_out(&self, after: &Board) -> f32 {
        let is_forced = |board: Board| {
            let mut results = Direction::ALL
                .into_iter()
                .filter_map(|direction| board.slide(direction))
                .peekable();
            results.peek().is_some() && results.all(|(next, _)| !self.has_largest_in_corner(&next))
        };
        let spawns =
            after.empty_cells().flat_map(|cell| SPAWN_PROBABILITIES.map(|spawn| (cell, spawn)));
        let forced = spawns.filter(|&(cell, (tile, _))| is_forced(after.with_tile(cell, tile)));
        forced.map(|(_, (_, chance))| chance).sum::<f32>()
            / after.empty_cells().count().max(1) as f32
    }
}
