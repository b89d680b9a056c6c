//! Splits a 4x4 game into five phases for the network, by the number of distinct tiles from
//! 2048 up.
//!
//! Only the relative order of these large tiles matters: a board with 16384 and 4096 plays like one
//! with 4096 and 2048. So the large tiles are relabelled 2048, 4096 and so on, with no gaps. Each
//! phase's goal is to make a tile twice the largest of them, or 2048 if there are none.

use super::bitboard::Bitboard;
use crate::game::{Board, Tile};

/// The exponent of 2048 (2^11), the smallest tile that counts as large.
pub const FIRST_LARGE_TILE_RANK: u8 = 11;

/// A phase of a 4x4 game: the number of distinct tile values of 2048 or more, from 0 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamePhase(u8);

impl GamePhase {
    pub const COUNT: usize = 5;

    pub fn new(large_tiles: u8) -> Option<Self> {
        (usize::from(large_tiles) < Self::COUNT).then_some(Self(large_tiles))
    }

    fn for_largest_exponent(rank: u8) -> Option<Self> {
        Self::new((rank + 1).saturating_sub(FIRST_LARGE_TILE_RANK))
    }

    /// Returns the board with its large tiles renumbered 2048, 4096 and so on, and its phase.
    /// Returns `None` if the board has too many distinct tiles for any phase.
    pub fn relabel_board(board: &Board) -> Option<(Bitboard, Self)> {
        let board = close_rank_gaps(board);
        let phase = Self::for_largest_exponent(board.max_tile().rank())?;
        Some((Bitboard::pack(&board), phase))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the exponent of this phase's goal tile: 11 (2048) in phase 0, 12 in phase 1, etc.
    pub fn goal_rank(self) -> u8 {
        FIRST_LARGE_TILE_RANK + self.0
    }

    /// Returns the board's value if it has the tile that completes this phase, or else `None`. The
    /// value is higher if that tile is in a corner, which is the best start for the next phase.
    #[inline(always)]
    pub fn value_if_goal_reached(self, board: Bitboard) -> Option<f32> {
        const CORNERS: u64 = 0x1001_0000_0000_1001;
        let goals = board.rank_mask(self.goal_rank());
        (goals != 0).then_some(if goals & CORNERS == 0 { 0.8 } else { 1.0 })
    }
}

/// Removes gaps in the board's tile values, so that 8192, 2048 becomes 4096, 2048, for example.
/// Gaps below 2048 are removed only while the largest tile is too large for any phase. Equal tiles
/// stay equal and unequal tiles stay unequal, so the same moves are legal.
fn close_rank_gaps(board: &Board) -> Board {
    let mut board = *board;
    loop {
        let present = board.tiles().iter().fold(0_u64, |ranks, tile| ranks | 1 << tile.rank());
        let top = board.max_tile().rank();
        let gap = (Tile::FOUR.rank() + 1..top).rfind(|rank| present & 1 << rank == 0);
        let must_close = |&gap: &u8| {
            gap >= FIRST_LARGE_TILE_RANK || GamePhase::for_largest_exponent(top).is_none()
        };
        let Some(gap) = gap.filter(must_close) else { return board };
        for (cell, tile) in board.clone().tiles().iter().enumerate() {
            if tile.rank() > gap {
                board = board.with_tile(cell, Tile::from_rank(tile.rank() - 1));
            }
        }
    }
}
