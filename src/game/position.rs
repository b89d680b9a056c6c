//! One moment of a game, and the single rule that leads to the next.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Board, Direction, Setup, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub won: bool,
    target: Tile,
    generator: Xoshiro256PlusPlus,
}

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub cell: usize,
    pub tile: Tile,
}

impl Spawn {
    /// `None` unless it is a 2 or a 4, and its cell is empty.
    pub fn placed_on(self, board: &Board) -> Option<Board> {
        let is_free = board.tiles().get(self.cell).is_some_and(|tile| tile.is_empty());
        (is_free && [Tile::TWO, Tile::FOUR].contains(&self.tile))
            .then(|| board.with(self.cell, self.tile))
    }
}

/// What one move did: enough to picture it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The board that it was played on.
    pub before: Board,
    /// The move.
    pub direction: Direction,
    /// What it added to the score.
    pub points: u64,
    /// The cell of the new tile, as an index into [`Board::tiles`].
    pub spawned: usize,
}

impl Position {
    /// A board with no game behind it, and so with no target.
    pub fn at(board: Board, seed: u64) -> Self {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { board, score: 0, won: false, target: Tile::EMPTY, generator }
    }

    pub fn opening(setup: &Setup) -> Self {
        let board = setup.start().unwrap_or(Board::empty(setup.size()));
        let mut position = Self { target: setup.target(), ..Self::at(board, setup.seed()) };
        if setup.start().is_none() {
            position.spawn();
            position.spawn();
        }
        position
    }

    /// Plays a move. Its new tile is the one listed, or else the generator's. A move that is
    /// blocked, or whose tile cannot be, changes nothing, the generator included.
    pub fn apply(&mut self, direction: Direction, listed: Option<Spawn>) -> Option<Step> {
        let (before, mut wins) = (self.board, false);
        let (after, points) =
            before.slide_watching(direction, |travel| wins |= travel.makes == Some(self.target))?;
        self.board = listed.map_or(Some(after), |spawn| spawn.placed_on(&after))?;
        self.score += points;
        self.won |= wins;
        let spawned = listed.map_or_else(|| self.spawn(), |spawn| spawn.cell);
        Some(Step { before, direction, points, spawned })
    }

    /// Spelt out, because `rand`'s own range functions may change and a seed may not.
    fn spawn(&mut self) -> usize {
        let random = self.generator.next_u64();
        let nth = ((random >> 32) * self.board.empty_cells().count() as u64) >> 32;
        let tile = if ((random & 0xffff_ffff) * 10) >> 32 == 0 { Tile::FOUR } else { Tile::TWO };
        // A move that changes the board always leaves an empty cell.
        let cell = self.board.empty_cells().nth(nth as usize).unwrap_or_default();
        self.board = self.board.with(cell, tile);
        cell
    }
}
