//! The trained networks. Their weights are read where they lie in the binary, so they cost no
//! start-up time, and no memory until a page of them is touched.

use super::bitboard::Bitboard;
use super::search::{Judge, PerMove};
use super::shape::{self, Shape};
use super::tier::Tier;
use crate::game::{Board, Size, Tile};

const CODEBOOK_BYTES: usize = 256 * size_of::<f32>();

static STRONG_4X4: Network =
    Network::new(&shape::STRONG_4X4, include_bytes!("../../assets/weights/strong-4x4.bin"));
static STRONG_3X3: Network =
    Network::new(&shape::STRONG_3X3, include_bytes!("../../assets/weights/strong-3x3.bin"));

static STRONG_3X4: Network =
    Network::new(&shape::STRONG_3X4, include_bytes!("../../assets/weights/strong-3x4.bin"));

/// The weights in a file, for a network that is small enough to be unpacked.
pub fn decoded(file: &[u8]) -> impl Iterator<Item = f32> {
    let (codebook, codes) = file.split_at(CODEBOOK_BYTES);
    codes.iter().map(|&code| f32::from_le_bytes(codebook.as_chunks().0[usize::from(code)]))
}

/// Each weight is a byte that picks one of 256 values.
struct Network {
    shape: &'static Shape,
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

    #[inline(always)]
    fn value(&self, board: Bitboard, tier: Tier) -> f32 {
        let codebook = &self.codebook[..256];
        let weight = |index: usize| f32::from_le_bytes(codebook[usize::from(self.codes[index])]);
        self.shape.sum(&self.shape.select(board, tier), weight)
    }
}

/// Judges a 4x4 board from 0 to 1, by how safely and tidily play goes on from it.
pub struct Safety(pub Tier);

impl Judge for Safety {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        let [left, up, down, right] = board.slides(Size::CLASSIC);
        [pointless(left), pointless(up), pointless(down), pointless(right)]
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cells(Size::CLASSIC).into()
    }

    fn with(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with(bit, tile)
    }

    #[inline]
    fn value(&self, board: Bitboard) -> f32 {
        // Any live board must beat a lost one.
        self.0.prize(board).unwrap_or_else(|| STRONG_4X4.value(board, self.0).max(0.001))
    }

    fn is_goal(&self, board: Bitboard) -> bool {
        self.0.prize(board).is_some()
    }
}

#[inline(always)]
fn pointless(slide: Option<(Bitboard, f32)>) -> Option<(Bitboard, f32)> {
    Some((slide?.0, 0.0))
}

/// Judges a 3x3 or 3x4 board by the points still to come.
pub struct Points(&'static Network);

impl Points {
    /// The judge, and the board as it sees it. `None` if no network knows that shape and those tiles.
    pub fn view(board: &Board) -> Option<(Self, Bitboard)> {
        let (network, top_rank) = match (board.size().rows(), board.size().columns()) {
            (3, 3) => (&STRONG_3X3, 10),
            (3, 4) | (4, 3) => (&STRONG_3X4, 13),
            _ => return None,
        };
        (board.max_tile().rank() <= top_rank).then(|| (Self(network), Bitboard::lying(board).0))
    }
}

impl Judge for Points {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slides(self.0.shape.size)
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cells(self.0.shape.size).into()
    }

    fn with(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with(bit, tile)
    }

    #[inline]
    fn value(&self, board: Bitboard) -> f32 {
        self.0.value(board, Tier::default()).max(1.0)
    }
}
