//! The four moves.

use serde::{Deserialize, Serialize};

/// The direction in which a move slides the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// To the left.
    #[serde(rename = "L")]
    Left,
    /// To the top.
    #[serde(rename = "U")]
    Up,
    /// To the bottom.
    #[serde(rename = "D")]
    Down,
    /// To the right.
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    /// All four directions, in declaration order.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Right => 'R',
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    pub(crate) fn arrow(self) -> char {
        ['←', '↑', '↓', '→'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Up => "up",
            Self::Down => "down",
            Self::Right => "right",
        }
    }

    /// Returns the equivalent move on a board transformed by
    /// [`Board::transformed`](super::Board::transformed).
    pub(crate) fn transformed(self, symmetry: u8) -> Self {
        let swaps = [
            (1, Self::Left, Self::Right),
            (2, Self::Up, Self::Down),
            (4, Self::Left, Self::Up),
            (4, Self::Right, Self::Down),
        ];
        let applied = swaps.into_iter().filter(|swap| symmetry & swap.0 != 0);
        applied.fold(self, |direction, (_, a, b)| {
            if direction == a {
                b
            } else if direction == b {
                a
            } else {
                direction
            }
        })
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// Formats moves as the letters used in a game record, such as `LDLDR`.
    pub(crate) fn moves_to_letters(moves: &[Self]) -> String {
        moves.iter().map(|direction| direction.letter()).collect()
    }
}
