//! Parses the one-line form that `Display` writes, which is how boards are stored. Parsing is
//! strict, so that a damaged file is detected. The `notation` module parses what people type.

use std::str::FromStr;

use super::{Board, Size, Tile};

/// The largest tile accepted in a stored board. A game starts with at most 100 tiles of 2^30 each,
/// and merging them all would still give less than 2^37.
const MAX_STORED_TILE: Tile = Tile::from_rank(37);

/// Text that is not a board as [`Board`] prints it.
#[non_exhaustive]
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a stored board is written as 2 0/0 4, with 2 to 10 rows of equal length")]
pub struct NotABoard;

impl FromStr for Board {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<Self, NotABoard> {
        let rows = text.split('/').count();
        let columns = text.split('/').next().unwrap_or_default().split(' ').count();
        let size = Size::new(rows as u64, columns as u64).map_err(|_| NotABoard)?;
        let mut board = Self::empty(size);
        for (y, row) in text.split('/').enumerate() {
            if row.split(' ').count() != columns {
                return Err(NotABoard);
            }
            for (x, word) in row.split(' ').enumerate() {
                board = board.with_tile(y * columns + x, parse_stored_tile(word).ok_or(NotABoard)?);
            }
        }
        Ok(board)
    }
}

fn parse_stored_tile(word: &str) -> Option<Tile> {
    let tile = Tile::try_from(word.parse::<u64>().ok()?).ok()?;
    // `str::parse` also accepts forms such as `+2` and `02`, so reject those here.
    let is_plain = word == "0" || !word.starts_with(['+', '0']);
    (is_plain && tile <= MAX_STORED_TILE).then_some(tile)
}

impl TryFrom<String> for Board {
    type Error = NotABoard;

    fn try_from(text: String) -> Result<Self, NotABoard> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{any_board_of_size, any_size, seeded_proptest_config};

    #[test]
    fn only_the_written_form_is_a_stored_board() {
        for text in [
            "",
            "2 0",
            "2/0",
            "2 0/0",
            "2 0/0 4 0",
            "2 0/0 4/",
            "2  0/0  4",
            "2 ./0 4",
            "2,0/0,4",
            "2 0\n0 4",
            "+2 0/0 04",
            "2 0/0 3",
            "2 0/0 9223372036854775808",
            "7410632012200000",
        ] {
            assert_eq!(text.parse::<Board>(), Err(NotABoard), "{text:?}");
            assert!(serde_json::from_value::<Board>(text.into()).is_err(), "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded_proptest_config(200))]

        #[test]
        fn any_board_that_play_can_reach_reads_back(board in any_size().prop_flat_map(|size| any_board_of_size(size, 37))) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
