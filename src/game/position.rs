//! The state of a game between moves, and the function that applies a move to it.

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
    /// Returns `board` with this tile added, or `None` unless it is a 2 or a 4 on an empty cell.
    pub fn placed_on(self, board: &Board) -> Option<Board> {
        let is_free = board.tiles().get(self.cell).is_some_and(|tile| tile.is_empty());
        (is_free && [Tile::TWO, Tile::FOUR].contains(&self.tile))
            .then(|| board.with_tile(self.cell, self.tile))
    }
}

/// The effects of one move, with enough detail to animate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The board before the move.
    pub before: Board,
    /// The direction of the move.
    pub direction: Direction,
    /// The points that the move added to the score.
    pub points: u64,
    /// The cell of the new tile, as an index into [`Board::tiles`].
    pub spawned: usize,
}

impl Position {
    /// Creates a position from a board alone, with a score of 0 and no target tile.
    pub fn from_board(board: Board, seed: u64) -> Self {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { board, score: 0, won: false, target: Tile::EMPTY, generator }
    }

    pub fn opening(setup: &Setup) -> Self {
        let board = setup.start_board().unwrap_or(Board::empty(setup.size()));
        let mut position = Self { target: setup.target(), ..Self::from_board(board, setup.seed()) };
        if setup.start_board().is_none() {
            position.spawn_random_tile();
            position.spawn_random_tile();
        }
        position
    }

    /// Plays a move and adds the new tile `recorded_spawn`, or a random tile if that is `None`. If
    /// the move is blocked or the tile cannot be placed, returns `None` and changes nothing, not
    /// even the state of the random number generator.
    pub fn apply(&mut self, direction: Direction, recorded_spawn: Option<Spawn>) -> Option<Step> {
        let (before, mut wins) = (self.board, false);
        let (after, points) = before.slide_with_callback(direction, |movement| {
            wins |= movement.merged_tile == Some(self.target)
        })?;
        self.board = recorded_spawn.map_or(Some(after), |spawn| spawn.placed_on(&after))?;
        self.score += points;
        self.won |= wins;
        let spawned = recorded_spawn.map_or_else(|| self.spawn_random_tile(), |spawn| spawn.cell);
        Some(Step { before, direction, points, spawned })
    }

    /// Adds a random tile and returns its cell. This avoids `rand`'s range functions, whose output
    /// may change between releases, because a seed must always give the same game.
    fn spawn_random_tile(&mut self) -> usize {
        let random = self.generator.next_u64();
        let nth = ((random >> 32) * self.board.empty_cells().count() as u64) >> 32;
        let tile = if ((random & 0xffff_ffff) * 10) >> 32 == 0 { Tile::FOUR } else { Tile::TWO };
        // A move that changes the board always leaves an empty cell.
        let cell = self.board.empty_cells().nth(nth as usize).unwrap_or_default();
        self.board = self.board.with_tile(cell, tile);
        cell
    }
}
