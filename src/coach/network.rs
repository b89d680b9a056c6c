//! The trained networks. Their weights are read where they lie in the binary, so they cost no
//! start-up time, and no memory until a page of them is touched.

use super::bitboard::Bitboard;
use super::search::{Judge, PerMove};
use super::shape::{self, Shape};
use crate::game::{Board, Size, Tile};

const CODEBOOK_BYTES: usize = 256 * size_of::<f32>();

pub static STRONG_4X4: Network =
    Network::new(&shape::STRONG_4X4, include_bytes!("../../assets/weights/strong-4x4.bin"));
pub static STRONG_3X3: Network =
    Network::new(&shape::STRONG_3X3, include_bytes!("../../assets/weights/strong-3x3.bin"));

/// The weights in a file, for a network that is small enough to be unpacked.
pub fn decoded(file: &[u8]) -> impl Iterator<Item = f32> {
    let (codebook, codes) = file.split_at(CODEBOOK_BYTES);
    codes.iter().map(|&code| f32::from_le_bytes(codebook.as_chunks().0[usize::from(code)]))
}

/// Estimates the points still to come. Each weight is a byte that picks one of 256 values.
pub struct Network {
    pub shape: &'static Shape,
    codebook: &'static [[u8; 4]],
    codes: &'static [u8],
}

impl Network {
    const fn new(shape: &'static Shape, file: &'static [u8]) -> Self {
        let (codebook, codes) = file.split_at(CODEBOOK_BYTES);
        // The trainer must build before a new shape has its weights.
        assert!(cfg!(feature = "train") || codes.len() == shape.weight_count);
        Self { shape, codebook: codebook.as_chunks().0, codes }
    }

    pub fn strong(size: Size) -> Option<&'static Self> {
        [&STRONG_3X3, &STRONG_4X4].into_iter().find(|network| network.shape.size == size)
    }

    /// The board as this network should see it, or `None` if it has too many different tiles.
    ///
    /// A network knows little of its very largest tile. Halving every tile above a missing one
    /// gives a board that it knows well, on which the same moves are legal.
    pub fn view(&self, board: &Board) -> Option<Bitboard> {
        let mut board = *board;
        while board.max_tile().rank() >= self.shape.top_rank {
            let ranks = Tile::FOUR.rank() + 1..board.max_tile().rank();
            let Some(gap) = ranks.map(Tile::of_rank).rfind(|tile| !board.tiles().contains(tile))
            else {
                break;
            };
            for (cell, &tile) in board.clone().tiles().iter().enumerate() {
                if tile > gap {
                    board = board.with(cell, Tile::of_rank(tile.rank() - 1));
                }
            }
        }
        (board.max_tile().rank() <= self.shape.top_rank).then(|| Bitboard::pack(&board))
    }
}

impl Judge for Network {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slides(self.shape.size)
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cells(self.shape.size).into()
    }

    fn with(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with(bit, tile)
    }

    #[inline]
    fn value(&self, board: Bitboard) -> f32 {
        let codebook = &self.codebook[..256];
        let weight = |index: usize| f32::from_le_bytes(codebook[usize::from(self.codes[index])]);
        // Any live board must beat a lost one.
        self.shape.sum(&self.shape.select(board), weight).max(1.0)
    }
}
