//! Describes the board as a list of sprites, for terminals that show pictures.

use ratatui::layout::Rect;

use super::BoardView;
use super::motion::{BlockedMoveNudge, Pose, coordinates, unit_vector};
use crate::widgets::scene::{Content, Label, Scene, Shape, Sprite};

/// How far a blocked move pushes the tiles, as a fraction of the distance between two cells.
const NUDGE_DISTANCE: f32 = 0.09;

impl BoardView<'_> {
    pub(super) fn scene(&self, area: Rect) -> Scene {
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
            self.new_tile_marker_cell().map(|cell| {
                in_cell(Shape::Dot, self.view(self.board.tiles()[cell]).colors().1, cell)
            }),
        );
        Scene { area, content: Content::Board { size, sprites } }
    }

    fn tile_sprite(&self, &Pose { tile, cell, shift, scale }: &Pose) -> Sprite {
        let pushed = self.nudge.map_or([0.0; 2], |BlockedMoveNudge { wall, depth }| {
            unit_vector(wall).map(|share| share * depth * NUDGE_DISTANCE)
        });
        let home = coordinates(self.board.size(), cell);
        let middle = [0, 1].map(|axis| home[axis] + shift[axis] + pushed[axis]);
        let (color, ink) = self.view(tile).colors();
        Sprite { shape: Shape::Tile { label: Label::Value(tile), ink }, color, cell, middle, scale }
    }
}
