//! The trained n-tuple networks. Their weights are read in place from the executable, so they add
//! no start-up time and use no memory until the operating system pages them in.

use super::bitboard::Bitboard;
use super::layout::{self, NetworkLayout};
use super::phase::GamePhase;
use super::search::{Evaluator, PerMove};
use crate::game::{Board, Size, Tile};

const CODEBOOK_BYTES: usize = 256 * size_of::<f32>();

static NETWORK_4X4: Network =
    Network::new(&layout::LAYOUT_4X4, include_bytes!("../../assets/weights/strong-4x4.bin"));
static NETWORK_3X3: Network =
    Network::new(&layout::LAYOUT_3X3, include_bytes!("../../assets/weights/strong-3x3.bin"));

static NETWORK_3X4: Network =
    Network::new(&layout::LAYOUT_3X4, include_bytes!("../../assets/weights/strong-3x4.bin"));

/// Decodes a weights file into `f32` values, for networks small enough to keep unpacked.
pub fn decode_weights(file: &[u8]) -> impl Iterator<Item = f32> {
    let (codebook, codes) = file.split_at(CODEBOOK_BYTES);
    codes.iter().map(|&code| f32::from_le_bytes(codebook.as_chunks().0[usize::from(code)]))
}

/// A quantised network: each weight is a one-byte index into a codebook of 256 values.
struct Network {
    layout: &'static NetworkLayout,
    codebook: &'static [[u8; 4]],
    codes: &'static [u8],
}

impl Network {
    const fn new(layout: &'static NetworkLayout, file: &'static [u8]) -> Self {
        let (codebook, codes) = file.split_at(CODEBOOK_BYTES);
        // Check that the weights file matches the layout. Training builds skip this check, since a
        // changed layout has no weights file of the right length yet.
        assert!(cfg!(feature = "train") || codes.len() == layout.weight_count);
        Self { layout, codebook: codebook.as_chunks().0, codes }
    }

    #[inline(always)]
    fn value(&self, board: Bitboard, phase: GamePhase) -> f32 {
        let codebook = &self.codebook[..256];
        let weight = |index: usize| f32::from_le_bytes(codebook[usize::from(self.codes[index])]);
        self.layout.sum_weights(&self.layout.weight_indexes(board, phase), weight)
    }
}

/// Evaluates a 4x4 board from 0 to 1, by how likely play is to survive with the large tiles in
/// order.
pub struct SafetyEvaluator(pub GamePhase);

impl Evaluator for SafetyEvaluator {
    type Board = Bitboard;

    #[inline(always)]
    fn slide_results(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slide_results_without_points()
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cell_mask(Size::CLASSIC).into()
    }

    fn with_tile(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with_tile(bit, tile)
    }

    #[inline]
    fn value(&self, board: Bitboard) -> f32 {
        // The minimum of 0.001 keeps every playable board above a lost board, which is worth 0.
        self.0
            .value_if_goal_reached(board)
            .unwrap_or_else(|| NETWORK_4X4.value(board, self.0).max(0.001))
    }

    fn is_goal(&self, board: Bitboard) -> bool {
        self.0.value_if_goal_reached(board).is_some()
    }
}

/// Evaluates a 3x3 or 3x4 board by the number of points it is expected to score from here.
pub struct ScoreEvaluator(&'static Network);

impl ScoreEvaluator {
    /// Returns the evaluator and the packed board, or `None` if no network covers the board's size
    /// and largest tile.
    pub fn for_board(board: &Board) -> Option<(Self, Bitboard)> {
        let (network, top_rank) = match (board.size().rows(), board.size().columns()) {
            (3, 3) => (&NETWORK_3X3, 10),
            (3, 4) | (4, 3) => (&NETWORK_3X4, 13),
            _ => return None,
        };
        (board.max_tile().rank() <= top_rank)
            .then(|| (Self(network), Bitboard::pack_as_landscape(board).0))
    }
}

impl Evaluator for ScoreEvaluator {
    type Board = Bitboard;

    #[inline(always)]
    fn slide_results(&self, board: Bitboard) -> PerMove<(Bitboard, f32)> {
        board.slide_results(self.0.layout.size)
    }

    fn spawn_cells(&self, board: Bitboard) -> u128 {
        board.empty_cell_mask(self.0.layout.size).into()
    }

    fn with_tile(&self, board: Bitboard, bit: u32, tile: Tile) -> Bitboard {
        board.with_tile(bit, tile)
    }

    #[inline]
    fn value(&self, board: Bitboard) -> f32 {
        self.0.value(board, GamePhase::default()).max(1.0)
    }
}
