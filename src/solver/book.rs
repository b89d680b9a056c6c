//! A look-up table (the "book") of the best move on the 3x3 boards most common in perfect play.
//!
//! The file is a sorted list of little-endian `u32` values. In each, the top 30 bits identify a
//! board and the low two bits give its best move.

use super::bitboard::Bitboard;
use crate::game::Size;

static BOOK_ENTRIES: &[[u8; 4]] = include_bytes!("../../assets/weights/book-3x3.bin").as_chunks().0;

/// Returns which of the four moves are perfect, or `None` if the board is not in the book. Moves
/// whose results are rotations or reflections of each other are equally good.
pub fn perfect_moves(board: Bitboard) -> Option<[bool; 4]> {
    let canonical = canonical_form(board);
    let entry = |bytes: &[u8; 4]| u32::from_le_bytes(*bytes);
    let nth = BOOK_ENTRIES
        .binary_search_by_key(&board_key(canonical)?, |bytes| entry(bytes) >> 2)
        .ok()?;
    let (wanted, _) =
        canonical.slide_results(Size::THREE_BY_THREE)[entry(&BOOK_ENTRIES[nth]) as usize & 3]?;
    let is_wanted = |(after, _)| canonical_form(after) == canonical_form(wanted);
    Some(board.slide_results(Size::THREE_BY_THREE).map(|slide| slide.is_some_and(is_wanted)))
}

/// Returns the canonical form of a 3x3 board: the smallest of its eight rotations and reflections.
pub fn canonical_form(board: Bitboard) -> Bitboard {
    // A 3x3 board is stored in the top left of a 4x4 grid, and `transformed` turns the whole grid.
    // These bit shifts, one for each rotation or reflection, move the tiles back to the top left.
    const ALIGNMENT_SHIFTS: [u8; 8] = [0, 4, 16, 20, 0, 16, 4, 20];
    let forms = (0..8)
        .zip(ALIGNMENT_SHIFTS)
        .map(|(symmetry, shift)| board.transformed(symmetry).0 >> shift);
    Bitboard(forms.fold(u64::MAX, u64::min))
}

/// Encodes a 3x3 board as a nine-digit decimal number, with one tile's exponent per digit. The
/// result fits in 30 bits. Returns `None` if the board has a tile of 1024 (2^10) or more.
pub fn board_key(board: Bitboard) -> Option<u32> {
    let ranks = board.ranks();
    let mut digits = [10, 9, 8, 6, 5, 4, 2, 1, 0].into_iter().map(|cell| u32::from(ranks[cell]));
    digits.try_fold(0, |key, digit| (digit < 10).then_some(10 * key + digit))
}
