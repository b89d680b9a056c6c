//! Describes which pictures a frame shows, and where. The runtime renders them as pixels.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::game::{Direction, Size, Tile};

/// The pictures for one area of the window. Scenes never overlap each other or any visible text.
#[derive(Debug)]
pub struct PictureScene {
    pub area: Rect,
    pub content: SceneContent,
}

#[derive(Debug)]
pub enum SceneContent {
    /// A board in the middle of the area, as large as square tiles allow.
    Board { size: Size, sprites: Vec<Sprite> },
    /// One square tile in the middle of the area.
    Tile { background: Color, label: TileLabel, text_color: Color },
    /// A left-aligned number, with one picture for each character.
    Number { text: String, text_color: Color },
}

/// One picture on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub shape: SpriteShape,
    pub color: Color,
    /// The board cell that the sprite belongs to, which does not change while the sprite moves.
    pub cell: usize,
    /// The column and row of the sprite's centre, which may lie between cells.
    pub center: [f32; 2],
    /// The scale factor, where 1 is the normal size.
    pub scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteShape {
    Board,
    /// A highlight along one edge of the board, which shows a hint's direction.
    EdgeHighlight(Direction),
    /// The ring around a marked cell.
    Ring,
    EmptyCell,
    Tile {
        label: TileLabel,
        text_color: Color,
    },
    /// The dot in the corner of the new tile.
    NewTileDot,
    /// One character of a large number.
    Glyph(char),
}

/// What is written on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileLabel {
    Value(Tile),
    /// A single digit of the logo.
    LogoDigit(char),
}

impl TileLabel {
    /// Returns the label's text, abbreviating a value that has more than `max_digits` digits.
    pub fn text(self, max_digits: usize) -> String {
        match self {
            Self::Value(tile) => crate::text::tile_label(tile, max_digits),
            Self::LogoDigit(digit) => digit.to_string(),
        }
    }
}
