//! Splits a 4x4 game into five phases for the network, by the number of distinct tiles from
//! 2048 up.
//!
//! Only the order of these large tiles matters: small tiles move the same beside 16384 and 4096 as
//! beside 4096 and 2048. So the large tiles are relabelled 2048, 4096 and so on, and the goal of
//! every phase is to merge them into one tile.

use super::bitboard::Bitboard;
use crate::game::{Board, Tile};

/// The rank of 2048, the smallest of the large tiles.
pub const FIRST_LARGE_TILE_RANK: u8 = 11;

/// A phase of a 4x4 game: the number of different large tiles, from 0 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamePhase(u8);

impl GamePhase {
    pub const COUNT: usize = 5;

    pub fn new(large_tiles: u8) -> Option<Self> {
        (usize::from(large_tiles) < Self::COUNT).then_some(Self(large_tiles))
    }

    fn for_max_rank(rank: u8) -> Option<Self> {
        Self::new((rank + 1).saturating_sub(FIRST_LARGE_TILE_RANK))
    }

    /// Returns the board with its large tiles relabelled, and its phase. Returns `None` if the
    /// board has too many distinct tiles for any phase.
    pub fn relabel_board(board: &Board) -> Option<(Bitboard, Self)> {
        let board = close_rank_gaps(board);
        let phase = Self::for_max_rank(board.max_tile().rank())?;
        Some((Bitboard::pack(&board), phase))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The rank of the tile that all the large ones merge into.
    pub fn goal_rank(self) -> u8 {
        FIRST_LARGE_TILE_RANK + self.0
    }

    /// Returns the board's final value if it contains the goal tile. A goal tile in a corner is
    /// worth more, because that is the best start for the next phase.
    #[inline(always)]
    pub fn value_if_goal_reached(self, board: Bitboard) -> Option<f32> {
        const CORNERS: u64 = 0x1001_0000_0000_1001;
        let goals = board.rank_mask(self.goal_rank());
        (goals != 0).then_some(if goals & CORNERS == 0 { 0.8 } else { 1.0 })
    }
}

/// Closes gaps in the sequence of tile values by halving every tile above the highest missing
/// value. Repeats while that value is 2048 or more, or the board fits no phase. Legal moves do not
/// change.
fn close_rank_gaps(board: &Board) -> Board {
    let mut board = *board;
    loop {
        let present = board.tiles().iter().fold(0_u64, |ranks, tile| ranks | 1 << tile.rank());
        let top = board.max_tile().rank();
        let gap = (Tile::FOUR.rank() + 1..top).rfind(|rank| present & 1 << rank == 0);
        let must_close =
            |&gap: &u8| gap >= FIRST_LARGE_TILE_RANK || GamePhase::for_max_rank(top).is_none();
        let Some(gap) = gap.filter(must_close) else { return board };
        for (cell, tile) in board.clone().tiles().iter().enumerate() {
            if tile.rank() > gap {
                board = board.with_tile(cell, Tile::from_rank(tile.rank() - 1));
            }
        }
    }
}
