//! What a frame shows in pictures, and where. The runtime turns that into pixels.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::game::{Direction, Size, Tile};

/// Pictures for some cells of the window. Scenes never overlap each other, or any text.
#[derive(Debug)]
pub struct Scene {
    pub area: Rect,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    /// As large as square tiles allow, in the middle of the area.
    Board { size: Size, sprites: Vec<Sprite> },
    /// One square tile in the middle of the area.
    Tile { face: Color, label: Label, ink: Color },
    /// From the left of the area, with a picture for each character.
    Number { text: String, ink: Color },
}

/// One picture on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub shape: Shape,
    pub color: Color,
    /// The cell that it belongs to, which stays the same while it moves.
    pub cell: usize,
    /// The column and the row of its middle, which may lie between cells.
    pub middle: [f32; 2],
    /// 1 is its usual size.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Board,
    /// A light along one wall, for a hint.
    Wall(Direction),
    /// What shows around a marked cell.
    Ring,
    EmptyCell,
    Tile {
        label: Label,
        ink: Color,
    },
    /// In the corner of the new tile.
    Dot,
    /// One character of a large number.
    Glyph(char),
}

/// What is written on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Value(Tile),
    /// For the logo.
    Digit(char),
}

impl Label {
    /// A value is shortened if it has more digits than this.
    pub fn text(self, max_digits: usize) -> String {
        match self {
            Self::Value(tile) => crate::text::tile_label(tile, max_digits),
            Self::Digit(digit) => digit.to_string(),
        }
    }
}
