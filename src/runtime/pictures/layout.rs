//! From the board's scene to places in pixels.

use ratatui::layout::{Rect, Size as Pixels};

use super::paint::Picture;
use crate::widgets::board::{Scene, Shape, Sprite};

/// The gap's share of the distance from one tile to the next, as in the original.
const GAP_SHARE: f32 = 0.12;
/// Pixels cost time and memory, and a terminal may claim any size for its cells.
const LONGEST_SIDE: f32 = 3000.0;

/// A picture, or a part of it, in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub picture: Picture,
    /// The whole picture's place, and the part of that place which is shown.
    pub whole: Rect,
    pub shown: Rect,
    /// A higher one lies on top. No two are the same, and a moving tile keeps its own.
    pub layer: u32,
}

/// `cell` is the size of a terminal's cell, and `hole` is the cells that must be left uncovered.
pub fn placements(scene: &Scene, cell: Pixels, hole: Option<Rect>) -> Vec<Placement> {
    let geometry = Geometry::of(scene, cell);
    let hole = hole.map(|cells| in_pixels(cells, cell));
    let mut placements = Vec::new();
    for sprite in &scene.sprites {
        let whole = geometry.place(sprite);
        let (shape, color, gap) = (sprite.shape, sprite.color, geometry.gap as u16);
        let picture = Picture { shape, color, size: whole.as_size(), gap };
        let parts = match hole.filter(|hole| hole.intersects(whole)) {
            None => vec![whole],
            // A sliver of a tile beside a card would look like a fault.
            Some(hole)
                if 2 * hole.intersection(whole).area() > whole.area() && !is_whole_board(shape) =>
            {
                Vec::new()
            }
            Some(hole) => around(hole.intersection(whole), whole).into(),
        };
        let layers = (4 * layer(sprite)..).zip(parts).filter(|(_, shown)| !shown.is_empty());
        placements.extend(layers.map(|(layer, shown)| Placement { picture, whole, shown, layer }));
    }
    placements
}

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
    fn of(scene: &Scene, cell: Pixels) -> Self {
        let area = in_pixels(scene.area, cell);
        let [start, room] = [[area.x, area.y], [area.width, area.height]].map(|p| p.map(f32::from));
        let counts = [scene.size.columns() as f32, scene.size.rows() as f32];
        let widest =
            |axis: usize| (room[axis].min(LONGEST_SIDE) - 1.0) / (counts[axis] + GAP_SHARE);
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
            shape if is_whole_board(shape) => counts.map(|count| count * pitch + gap),
            Shape::Ring => [tile + 2.0 * (0.4 * gap).ceil(); 2],
            _ => [tile + 2.0 * (tile * (sprite.scale - 1.0) / 2.0).round(); 2],
        };
        let [x, y] = [0, 1].map(|axis| {
            (corner[axis] + gap + sprite.middle[axis] * pitch + (tile - size[axis]) / 2.0).round()
        });
        Rect::new(x as u16, y as u16, size[0] as u16, size[1] as u16)
    }
}

fn is_whole_board(shape: Shape) -> bool {
    matches!(shape, Shape::Board | Shape::Wall(_))
}

fn layer(sprite: &Sprite) -> u32 {
    let level = match sprite.shape {
        Shape::Board => 0,
        Shape::Wall(_) => 1,
        Shape::Ring => 2,
        Shape::EmptyCell => 3,
        Shape::Tile { .. } => 4,
        Shape::Dot => 5,
    };
    1 + level * crate::game::Size::LARGEST_AREA as u32 + sprite.cell as u32
}

fn in_pixels(cells: Rect, cell: Pixels) -> Rect {
    let across = |columns: u16| columns.saturating_mul(cell.width);
    let down = |rows: u16| rows.saturating_mul(cell.height);
    Rect::new(across(cells.x), down(cells.y), across(cells.width), down(cells.height))
}

/// What is left of `whole` above, below, left and right of a hole in it.
fn around(hole: Rect, whole: Rect) -> [Rect; 4] {
    [
        Rect { height: hole.y - whole.y, ..whole },
        Rect { y: hole.bottom(), height: whole.bottom() - hole.bottom(), ..whole },
        Rect { x: whole.x, width: hole.x - whole.x, ..hole },
        Rect { x: hole.right(), width: whole.right() - hole.right(), ..hole },
    ]
}
