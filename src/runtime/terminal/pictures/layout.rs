//! Computes the pixel position and size of each picture (board, tile or digit) in a frame.

use ratatui::layout::{Rect, Size as Pixels};

use super::paint::Picture;
use crate::game::Size;
use crate::widgets::centered_rect;
use crate::widgets::scene::{PictureScene, SceneContent, Sprite, SpriteShape};

/// The gap between tiles as a fraction of the distance from one tile to the next, as in the
/// original 2048.
const GAP_FRACTION: f32 = 0.12;
/// The maximum side of a picture in pixels. This limits time and memory, since a terminal may
/// report any cell size.
const MAX_SIDE_PIXELS: f32 = 3000.0;

/// The width divided by the height, for a digit and (below) for a colon or decimal point.
const DIGIT_ASPECT_RATIO: f32 = 0.76;
const PUNCTUATION_ASPECT_RATIO: f32 = 0.34;
/// The number of layers (z-indexes) reserved for each scene: a board, a lone tile or a number.
const LAYERS_PER_SCENE: u32 = 1000;

/// A picture and its position in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub picture: Picture,
    /// The position and size, in pixels.
    pub area: Rect,
    /// The z-index: higher layers are drawn on top. Each placement has a unique layer, which a tile
    /// keeps while it moves.
    pub layer: u32,
}

/// Lays out every picture in `scenes`. `cell_size` is in pixels.
pub fn lay_out_scenes(scenes: &[PictureScene], cell_size: Pixels) -> Vec<Placement> {
    let mut placements = Vec::new();
    for (scene, first_layer) in scenes.iter().zip((1..).step_by(LAYERS_PER_SCENE as usize)) {
        let room = cells_to_pixels(scene.area, cell_size);
        let mut add = |shape, color, area: Rect, gap, layer: u32| {
            let picture = Picture { shape, color, size: area.as_size(), gap };
            placements.push(Placement { picture, area, layer: first_layer + layer });
        };
        match scene.content {
            SceneContent::Board { size, ref sprites } => {
                let board = BoardPixelLayout::for_board_in_area(size, room);
                for sprite in sprites {
                    let area = board.sprite_pixel_rect(sprite);
                    add(sprite.shape, sprite.color, area, board.gap as u16, sprite_layer(sprite));
                }
            }
            SceneContent::Tile { background, label, text_color } => {
                let side = room.width.min(room.height).min(MAX_SIDE_PIXELS as u16);
                let gap = (f32::from(side) * GAP_FRACTION).ceil() as u16;
                add(
                    SpriteShape::Tile { label, text_color },
                    background,
                    centered_rect(room, side, side),
                    gap,
                    0,
                );
            }
            SceneContent::Number { ref text, text_color } => {
                for ((c, area), nth) in text.chars().zip(glyph_areas(text, room)).zip(0..) {
                    add(SpriteShape::Glyph(c), text_color, area, 0, nth);
                }
            }
        }
    }
    placements.retain(|placement| !placement.area.is_empty());
    placements
}

/// Returns the area of each character of `text`. All digits have the same size, so each digit's
/// picture is uploaded once and reused.
fn glyph_areas(text: &str, room: Rect) -> impl Iterator<Item = Rect> {
    let aspect_ratio =
        |c: char| if c.is_ascii_digit() { DIGIT_ASPECT_RATIO } else { PUNCTUATION_ASPECT_RATIO };
    let widest = f32::from(room.width) / text.chars().map(aspect_ratio).sum::<f32>();
    let height = (0.84 * f32::from(room.height)).min(widest).min(MAX_SIDE_PIXELS / 4.0);
    let row = centered_rect(room, u16::MAX, height as u16);
    text.chars().scan(row.x, move |x, c| {
        let place = Rect { x: *x, width: (height * aspect_ratio(c)) as u16, ..row };
        *x = place.right();
        Some(place)
    })
}

/// The position and spacing of a board's tiles, in pixels.
struct BoardPixelLayout {
    /// The board's top left corner.
    top_left: [f32; 2],
    /// The number of columns and rows.
    tile_counts: [f32; 2],
    /// The distance from one tile's start to the next, in whole pixels so that the gaps are even.
    pitch: f32,
    gap: f32,
}

impl BoardPixelLayout {
    fn for_board_in_area(size: Size, area: Rect) -> Self {
        let [start, room] = [[area.x, area.y], [area.width, area.height]].map(|p| p.map(f32::from));
        let tile_counts = [size.columns() as f32, size.rows() as f32];
        let widest = |axis: usize| {
            (room[axis].min(MAX_SIDE_PIXELS) - 1.0) / (tile_counts[axis] + GAP_FRACTION)
        };
        let pitch = widest(0).min(widest(1)).floor();
        let gap = (pitch * GAP_FRACTION).ceil();
        let top_left = [0, 1].map(|axis| {
            start[axis] + ((room[axis] - tile_counts[axis] * pitch - gap) / 2.0).floor()
        });
        Self { top_left, tile_counts, pitch, gap }
    }

    fn sprite_pixel_rect(&self, sprite: &Sprite) -> Rect {
        let Self { top_left, tile_counts, pitch, gap } = *self;
        let tile = pitch - gap;
        let size = match sprite.shape {
            SpriteShape::Board | SpriteShape::EdgeHighlight(_) => {
                tile_counts.map(|count| count * pitch + gap)
            }
            SpriteShape::Ring => [tile + 2.0 * (0.4 * gap).ceil(); 2],
            _ => [tile + 2.0 * (tile * (sprite.scale - 1.0) / 2.0).round(); 2],
        };
        let [x, y] = [0, 1].map(|axis| {
            (top_left[axis] + gap + sprite.center[axis] * pitch + (tile - size[axis]) / 2.0).round()
        });
        Rect::new(x as u16, y as u16, size[0] as u16, size[1] as u16)
    }
}

fn sprite_layer(sprite: &Sprite) -> u32 {
    let level = match sprite.shape {
        SpriteShape::Board => 0,
        SpriteShape::EdgeHighlight(_) => 1,
        SpriteShape::Ring => 2,
        SpriteShape::EmptyCell => 3,
        SpriteShape::Tile { .. } => 4,
        SpriteShape::NewTileDot | SpriteShape::Glyph(_) => 5,
    };
    level * Size::LARGEST_AREA as u32 + sprite.cell as u32
}

fn cells_to_pixels(cells: Rect, cell: Pixels) -> Rect {
    let across = |columns: u16| columns.saturating_mul(cell.width);
    let down = |rows: u16| rows.saturating_mul(cell.height);
    Rect::new(across(cells.x), down(cells.y), across(cells.width), down(cells.height))
}
