//! Games from other programs. Each lists all its new tiles, since no seed of ours can produce them.

use jiff::Timestamp;

use super::moves::MoveError;
use crate::game::{Board, Direction, Game, MOVE_LIMIT, Setup, SetupError, Size, Spawn, Tile};

/// An imported game, with its duration and date if its file gives them.
#[derive(Debug)]
pub struct ImportedGame {
    pub game: Game,
    pub played_ms: u64,
    pub date: Option<Timestamp>,
}

impl From<Game> for ImportedGame {
    fn from(game: Game) -> Self {
        Self { game, played_ms: 0, date: None }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum MoveListError {
    #[error("each opening tile must be a 2 or a 4, in a cell of its own on the board")]
    BadOpeningTiles,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// Returns a new tile at column `x`, row `y`. If that is off the board, placing it will later fail.
pub fn spawn_at(size: Size, x: usize, y: usize, rank: u8) -> Spawn {
    let is_inside = x < size.columns() && y < size.rows();
    let cell = if is_inside { y * size.columns() + x } else { Size::LARGEST_AREA };
    Spawn { cell, tile: Tile::from_rank(rank) }
}

/// Builds a game from its opening tiles and its moves, each paired with the tile spawned after it.
pub fn game_from_moves(
    size: Size,
    opening: &[Spawn],
    steps: impl ExactSizeIterator<Item = (Direction, Spawn)>,
) -> Result<Game, MoveListError> {
    if steps.len() > MOVE_LIMIT {
        return Err(MoveError::TooManyMoves.into());
    }
    let start = opening.iter().try_fold(Board::empty(size), |board, spawn| spawn.placed_on(&board));
    let setup =
        Setup::new(Some(size), None, 0, Some(start.ok_or(MoveListError::BadOpeningTiles)?))?;
    let (moves, spawns): (Vec<_>, _) = steps.unzip();
    let mut game = Game::with_recorded_spawns(setup, spawns);
    for direction in moves {
        game.play_recorded(direction)?;
    }
    Ok(game)
}
