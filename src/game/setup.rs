//! The options that are fixed before a game's first move.

use super::{Board, Size, Tile};

/// The error returned for an invalid tile, size or setup. Its message names the cause.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct SetupError(#[from] pub(crate) SetupErrorKind);

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum SetupErrorKind {
    #[error("size {0} is not between 2 and 10")]
    SideOutOfRange(u64),
    #[error("a size is a number, or rows and columns such as 3x4")]
    NotASize,
    #[error("{0} is not a tile: tiles are powers of two, such as 2048")]
    NotATile(u64),
    #[error("target {0} is too small: the first tile that a merge makes is 4")]
    TargetTooSmall(Tile),
    #[error("a {size} board cannot reach target {target}: its largest tile is {largest}")]
    TargetOutOfReach { size: Size, target: Tile, largest: Tile },
    #[error("the board is {board}, but the size given is {size}")]
    SizeMismatch { size: Size, board: Size },
    #[error("the board has no tile on it")]
    EmptyBoard,
}

/// A size, the tile that wins, a seed for the new tiles, and perhaps a board to start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    size: Size,
    target: Tile,
    seed: u64,
    start: Option<Board>,
}

impl Setup {
    /// Creates a setup, or returns an error if the options are invalid or conflict. The size
    /// defaults to that of `start`, or else 4x4, and the default target depends on the size.
    pub fn new(
        size: Option<Size>,
        target: Option<Tile>,
        seed: u64,
        start: Option<Board>,
    ) -> Result<Self, SetupError> {
        let size = size.or(start.map(|board| board.size())).unwrap_or(Size::CLASSIC);
        if let Some(board) = start {
            if board.size() != size {
                return Err(SetupErrorKind::SizeMismatch { size, board: board.size() }.into());
            }
            if board.max_tile().is_empty() {
                return Err(SetupErrorKind::EmptyBoard.into());
            }
        }
        let target = target.unwrap_or(Self::default_target(size));
        if target < Tile::FOUR {
            return Err(SetupErrorKind::TargetTooSmall(target).into());
        }
        // A custom starting board may hold larger tiles than normal play could produce.
        let reach =
            Self::largest_reachable_tile(size).value() + start.map_or(0, |board| board.tile_sum());
        let largest = Tile::from_rank(reach.ilog2() as u8);
        if target > largest {
            return Err(SetupErrorKind::TargetOutOfReach { size, target, largest }.into());
        }
        Ok(Self { size, target, seed, start })
    }

    /// Creates a setup with random opening tiles. A target that is invalid for `size` is replaced
    /// by the default target.
    pub(crate) fn with_random_start(size: Size, target: Tile, seed: u64) -> Self {
        let fallback = Self { size, target: Self::default_target(size), seed, start: None };
        Self::new(Some(size), Some(target), seed, None).unwrap_or(fallback)
    }

    /// Creates the standard setup: a 4x4 board with a target of 2048. The same seed gives the same
    /// tiles, on any machine and in any release.
    pub fn classic(seed: u64) -> Self {
        Self::with_random_start(Size::CLASSIC, Self::default_target(Size::CLASSIC), seed)
    }

    /// Returns a target about as hard to reach as 2048 is on 4x4, but never more than 2048.
    pub(crate) fn default_target(size: Size) -> Tile {
        let is_narrow = size.rows().min(size.columns()) == 2;
        Tile::from_rank(match size.area() {
            ..=4 => 4,
            5..=6 => 5,
            7..=8 => 7,
            9..=10 => 8,
            11..=12 if is_narrow => 9,
            11..=14 => 10,
            15.. => 11,
        })
    }

    /// Returns the largest tile that play can reach. Making it takes a full board of tiles that
    /// halve from cell to cell, ending in a newly spawned 4.
    pub(crate) fn largest_reachable_tile(size: Size) -> Tile {
        Tile::from_rank((size.area() as u8 + 1).min(63))
    }

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn target(&self) -> Tile {
        self.target
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn start_board(&self) -> Option<Board> {
        self.start
    }
}
