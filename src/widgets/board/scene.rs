//! The board as a list of pictures: what stands where. The runtime turns that into pixels.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::BoardView;
use super::motion::{Nudge, Pose, coordinates, unit_vector};
use crate::game::{Direction, Size, Tile};

/// How far a nudge goes, as a share of the distance from one cell to the next.
const NUDGE_DISTANCE: f32 = 0.09;

#[derive(Debug)]
pub struct Scene {
    /// The cells that the board may cover. It is as large as square tiles allow, in their middle.
    pub area: Rect,
    pub size: Size,
    pub sprites: Vec<Sprite>,
    /// What the board wrote in those cells.
    underlay: Vec<(Position, Cell)>,
}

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
        tile: Tile,
        ink: Color,
    },
    /// In the corner of the new tile.
    Dot,
}

impl Scene {
    /// The cells that something else has been drawn on since, which no picture may cover.
    pub fn overdrawn(&self, buf: &Buffer) -> Option<Rect> {
        let changed = self.underlay.iter().filter(|(place, cell)| buf.cell(*place) != Some(cell));
        changed.map(|(place, _)| Rect::new(place.x, place.y, 1, 1)).reduce(Rect::union)
    }
}

impl BoardView<'_> {
    pub(super) fn scene(&self, area: Rect, buf: &mut Buffer) -> Scene {
        let area = area.intersection(buf.area);
        self.paint_only_for_copying(area, buf);
        let (size, palette) = (self.board.size(), self.palette);
        let in_cell = |shape, color, cell| Sprite {
            shape,
            color,
            cell,
            middle: coordinates(size, cell),
            scale: 1.0,
        };
        let middle = coordinates(size, size.area() - 1).map(|last| last / 2.0);
        let whole = |shape, color| Sprite { middle, ..in_cell(shape, color, 0) };
        let (marked, mark_color) = self.marks;

        let mut sprites = vec![whole(Shape::Board, palette.board)];
        sprites.extend(self.arrows.map(|wall| whole(Shape::Wall(wall), palette.accent)));
        let cells = 0..size.area();
        let rings = cells.clone().filter(|cell| marked.contains(cell));
        sprites.extend(rings.map(|cell| in_cell(Shape::Ring, mark_color, cell)));
        sprites.extend(cells.map(|cell| in_cell(Shape::EmptyCell, palette.empty, cell)));
        sprites.extend(self.poses().iter().map(|pose| self.tile_sprite(pose)));
        sprites.extend(
            self.dotted_cell().map(|cell| {
                in_cell(Shape::Dot, self.view(self.board.tiles()[cell]).colors().1, cell)
            }),
        );
        let underlay = area.positions().map(|place| (place, buf[place].clone())).collect();
        Scene { area, size, sprites, underlay }
    }

    fn tile_sprite(&self, &Pose { tile, cell, shift, scale }: &Pose) -> Sprite {
        let pushed = self.nudge.map_or([0.0; 2], |Nudge { wall, depth }| {
            unit_vector(wall).map(|share| share * depth * NUDGE_DISTANCE)
        });
        let home = coordinates(self.board.size(), cell);
        let middle = [0, 1].map(|axis| home[axis] + shift[axis] + pushed[axis]);
        let (color, ink) = self.view(tile).colors();
        Sprite { shape: Shape::Tile { tile, ink }, color, cell, middle, scale }
    }
}
