//! From a frame's scenes to places in pixels.

use ratatui::layout::{Rect, Size as Pixels};

use super::paint::Picture;
use crate::game::Size;
use crate::widgets::centered;
use crate::widgets::scene::{Content, Scene, Shape, Sprite};

/// The gap's share of the distance from one tile to the next, as in the original.
const GAP_SHARE: f32 = 0.12;
/// Pixels cost time and memory, and a terminal may claim any size for its cells.
const MAX_SIDE: f32 = 3000.0;

/// A digit's width as a share of its height, and the same for the colon and the point.
const DIGIT_WIDTH: f32 = 0.76;
const SIGN_WIDTH: f32 = 0.34;
/// Each scene has this many layers to itself.
const LAYERS_IN_A_SCENE: u32 = 1000;

/// A picture in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub picture: Picture,
    /// In pixels.
    pub area: Rect,
    /// A higher one lies on top. No two are the same, and a moving tile keeps its own.
    pub layer: u32,
}

/// `cell` is the size of a terminal's cell.
pub fn placements(scenes: &[Scene], cell: Pixels) -> Vec<Placement> {
    let mut placements = Vec::new();
    for (scene, first_layer) in scenes.iter().zip((1..).step_by(LAYERS_IN_A_SCENE as usize)) {
        let room = in_pixels(scene.area, cell);
        let mut add = |shape, color, area: Rect, gap, layer: u32| {
            let picture = Picture { shape, color, size: area.as_size(), gap };
            placements.push(Placement { picture, area, layer: first_layer + layer });
        };
        match scene.content {
            Content::Board { size, ref sprites } => {
                let board = Geometry::of(size, room);
                for sprite in sprites {
                    let area = board.place(sprite);
                    add(sprite.shape, sprite.color, area, board.gap as u16, layer(sprite));
                }
            }
            Content::Tile { face, label, ink } => {
                let side = room.width.min(room.height).min(MAX_SIDE as u16);
                let gap = (f32::from(side) * GAP_SHARE).ceil() as u16;
                add(Shape::Tile { label, ink }, face, centered(room, side, side), gap, 0);
            }
            Content::Number { ref text, ink } => {
                for ((c, area), nth) in text.chars().zip(glyph_places(text, room)).zip(0..) {
                    add(Shape::Glyph(c), ink, area, 0, nth);
                }
            }
        }
    }
    placements.retain(|placement| !placement.area.is_empty());
    placements
}

/// All digits have one size, so that each is uploaded once whatever the number.
fn glyph_places(text: &str, room: Rect) -> impl Iterator<Item = Rect> {
    let share = |c: char| if c.is_ascii_digit() { DIGIT_WIDTH } else { SIGN_WIDTH };
    let widest = f32::from(room.width) / text.chars().map(share).sum::<f32>();
    let height = (0.84 * f32::from(room.height)).min(widest).min(MAX_SIDE / 4.0);
    let row = centered(room, u16::MAX, height as u16);
    text.chars().scan(row.x, move |x, c| {
        let place = Rect { x: *x, width: (height * share(c)) as u16, ..row };
        *x = place.right();
        Some(place)
    })
}

/// Where the cells of a board lie.
struct Geometry {
    /// The board's top left corner.
    corner: [f32; 2],
    /// The columns and rows of tiles.
    counts: [f32; 2],
    /// From the start of one tile to the start of the next. Whole pixels keep the gaps even.
    pitch: f32,
    gap: f32,
}

impl Geometry {
    fn of(size: Size, area: Rect) -> Self {
        let [start, room] = [[area.x, area.y], [area.width, area.height]].map(|p| p.map(f32::from));
        let counts = [size.columns() as f32, size.rows() as f32];
        let widest = |axis: usize| (room[axis].min(MAX_SIDE) - 1.0) / (counts[axis] + GAP_SHARE);
        let pitch = widest(0).min(widest(1)).floor();
        let gap = (pitch * GAP_SHARE).ceil();
        let corner = [0, 1]
            .map(|axis| start[axis] + ((room[axis] - counts[axis] * pitch - gap) / 2.0).floor());
        Self { corner, counts, pitch, gap }
    }

    fn place(&self, sprite: &Sprite) -> Rect {
        let Self { corner, counts, pitch, gap } = *self;
        let tile = pitch - gap;
        let size = match sprite.shape {
            Shape::Board | Shape::Wall(_) => counts.map(|count| count * pitch + gap),
            Shape::Ring => [tile + 2.0 * (0.4 * gap).ceil(); 2],
            _ => [tile + 2.0 * (tile * (sprite.scale - 1.0) / 2.0).round(); 2],
        };
        let [x, y] = [0, 1].map(|axis| {
            (corner[axis] + gap + sprite.middle[axis] * pitch + (tile - size[axis]) / 2.0).round()
        });
        Rect::new(x as u16, y as u16, size[0] as u16, size[1] as u16)
    }
}

fn layer(sprite: &Sprite) -> u32 {
    let level = match sprite.shape {
        Shape::Board => 0,
        Shape::Wall(_) => 1,
        Shape::Ring => 2,
        Shape::EmptyCell => 3,
        Shape::Tile { .. } => 4,
        Shape::Dot | Shape::Glyph(_) => 5,
    };
    level * Size::LARGEST_AREA as u32 + sprite.cell as u32
}

fn in_pixels(cells: Rect, cell: Pixels) -> Rect {
    let across = |columns: u16| columns.saturating_mul(cell.width);
    let down = |rows: u16| rows.saturating_mul(cell.height);
    Rect::new(across(cells.x), down(cells.y), across(cells.width), down(cells.height))
}
