//! Describes the board as a list of sprites, for terminals that show pictures.

use ratatui::layout::Rect;

use super::BoardView;
use super::motion::{BlockedMoveNudge, TilePose, column_and_row, unit_vector};
use crate::widgets::scene::{PictureScene, SceneContent, Sprite, SpriteShape, TileLabel};

/// How far a blocked move pushes the tiles, as a fraction of the distance between two cells.
const NUDGE_DISTANCE: f32 = 0.09;

impl BoardView<'_> {
    pub(super) fn to_scene(&self, area: Rect) -> PictureScene {
        let (size, palette) = (self.board.size(), self.palette);
        let in_cell = |shape, color, cell| Sprite {
            shape,
            color,
            cell,
            center: column_and_row(size, cell),
            scale: 1.0,
        };
        let center = column_and_row(size, size.area() - 1).map(|last| last / 2.0);
        let whole = |shape, color| Sprite { center, ..in_cell(shape, color, 0) };
        let (marked, mark_color) = self.marked_cells;

        let mut sprites = vec![whole(SpriteShape::Board, palette.board)];
        sprites.extend(
            self.highlighted_direction
                .map(|edge| whole(SpriteShape::EdgeHighlight(edge), palette.accent)),
        );
        let cells = 0..size.area();
        let rings = cells.clone().filter(|cell| marked.contains(cell));
        sprites.extend(rings.map(|cell| in_cell(SpriteShape::Ring, mark_color, cell)));
        sprites.extend(cells.map(|cell| in_cell(SpriteShape::EmptyCell, palette.empty_cell, cell)));
        sprites.extend(self.tile_poses().iter().map(|pose| self.tile_sprite(pose)));
        sprites.extend(self.new_tile_marker_cell().map(|cell| {
            in_cell(
                SpriteShape::NewTileDot,
                self.tile_view(self.board.tiles()[cell]).colors().1,
                cell,
            )
        }));
        PictureScene { area, content: SceneContent::Board { size, sprites } }
    }

    fn tile_sprite(&self, &TilePose { tile, cell, offset, scale }: &TilePose) -> Sprite {
        let pushed =
            self.nudge.map_or([0.0; 2], |BlockedMoveNudge { direction, push_fraction }| {
                unit_vector(direction).map(|share| share * push_fraction * NUDGE_DISTANCE)
            });
        let home = column_and_row(self.board.size(), cell);
        let center = [0, 1].map(|axis| home[axis] + offset[axis] + pushed[axis]);
        let (color, text_color) = self.tile_view(tile).colors();
        Sprite {
            shape: SpriteShape::Tile { label: TileLabel::Value(tile), text_color },
            color,
            cell,
            center,
            scale,
        }
    }
}
