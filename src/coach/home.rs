//! A corner player's view of a board: their corner, and the line that they keep full.

use super::patterns::{LARGE, is_cornered};
use crate::game::{Board, Direction, Tile};
use crate::solver::search::SPAWNS;

#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    /// The cells of the line, from the corner on.
    pub line: Vec<usize>,
    /// The wall that the line lies along.
    pub wall: Direction,
}

impl Home {
    /// Of the eight lines that start in a corner, the one with the most weight near its start.
    pub fn of(board: &Board) -> Self {
        let lines = Direction::ALL.into_iter().flat_map(|wall| {
            let line = board.size().edge(wall);
            [(line.iter().rev().copied().collect(), wall), (line, wall)]
        });
        let weight = |(line, _): &(Vec<usize>, _)| {
            let add =
                |weight: f64, &cell: &usize| 0.7 * weight + board.tiles()[cell].value() as f64;
            line.iter().rev().fold(0.0, add).to_bits()
        };
        let (line, wall) = lines.max_by_key(weight).unwrap_or((vec![0], Direction::Up));
        Self { line, wall }
    }

    pub fn corner(&self) -> usize {
        self.line[0]
    }

    pub fn is_held_on(&self, board: &Board) -> bool {
        board.tiles()[self.corner()] == board.max_tile()
    }

    /// Whether this move takes a large tile that holds the corner out of it.
    pub fn is_pulled_by(&self, board: &Board, direction: Direction) -> bool {
        let held = board.tiles()[self.corner()];
        held >= LARGE
            && self.is_held_on(board)
            && board.slide(direction).is_some_and(|(after, _)| after.tiles()[self.corner()] < held)
    }

    /// The largest of the large tiles that this move takes off the wall.
    pub fn lifted_by(&self, board: &Board, direction: Direction) -> Option<Tile> {
        let travels = (direction == self.wall.opposite()).then(|| board.travels(direction))?;
        let lifted = travels.into_iter().filter(|t| self.line.contains(&t.from) && t.from != t.to);
        lifted.map(|travel| travel.tile).max().filter(|&tile| tile >= LARGE)
    }

    /// How many of the lessons' two rules a move keeps: the largest tile is in its corner, and the
    /// large tiles stay on their wall.
    pub fn form_after(&self, board: &Board, direction: Direction) -> u8 {
        let corners = board.slide(direction).is_some_and(|(after, _)| is_cornered(&after));
        let has_corner =
            board.max_tile() > Tile::TWO && corners && !self.is_pulled_by(board, direction);
        u8::from(has_corner) + u8::from(self.lifted_by(board, direction).is_none())
    }

    /// Whether the line is full with nothing to merge, so that no move along it shifts it.
    pub fn is_locked_on(&self, board: &Board) -> bool {
        let tiles: Vec<Tile> = self.line.iter().map(|&cell| board.tiles()[cell]).collect();
        !tiles.contains(&Tile::EMPTY) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The chance that the next tile leaves moves, but none that holds the corner.
    pub fn chance_of_being_forced_out(&self, after: &Board) -> f32 {
        let is_forced = |board: Board| {
            let mut results = Direction::ALL
                .into_iter()
                .filter_map(|direction| board.slide(direction))
                .peekable();
            results.peek().is_some() && results.all(|(next, _)| !self.is_held_on(&next))
        };
        let spawns = after.empty_cells().flat_map(|cell| SPAWNS.map(|spawn| (cell, spawn)));
        let forced = spawns.filter(|&(cell, (tile, _))| is_forced(after.with(cell, tile)));
        forced.map(|(_, (_, chance))| chance).sum::<f32>()
            / after.empty_cells().count().max(1) as f32
    }
}
