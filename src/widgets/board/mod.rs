//! Draws the board, still or animated, in any of the three tile styles.
//!
//! The `grid` module computes the tiles' size, and `motion` their positions. From these, `cells`
//! draws the board with characters, and `scene` lists the pictures to show.

mod cells;
mod grid;
mod motion;
mod scene;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::StatefulWidget;

pub use grid::TileGrid;
pub use motion::{AnimationPhase, BlockedMoveNudge};
pub use tile::{TileView, write_centered};

use super::Overlay;
use crate::game::{Board, Direction, Step, Tile};
use crate::theme::{Palette, TileStyle};
use motion::TilePose;

/// The board widget. Render it in an area whose size is exactly `TileGrid::size_in_cells`.
pub struct BoardView<'a> {
    board: &'a Board,
    grid: TileGrid,
    palette: &'a Palette,
    motion: Option<(Step, AnimationPhase)>,
    nudge: Option<BlockedMoveNudge>,
    highlighted_direction: Option<Direction>,
    marked_cells: (&'a [usize], Color),
    pulsing_tile: Option<(usize, f32)>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, grid: TileGrid, palette: &'a Palette) -> Self {
        let marked_cells = (&[][..], Color::Reset);
        Self {
            board,
            grid,
            palette,
            motion: None,
            nudge: None,
            highlighted_direction: None,
            marked_cells,
            pulsing_tile: None,
        }
    }

    /// Sets the move that led to this board, and the phase of its animation.
    pub fn with_motion(self, motion: Option<(Step, AnimationPhase)>) -> Self {
        Self { motion, ..self }
    }

    pub fn with_nudge(self, nudge: Option<BlockedMoveNudge>) -> Self {
        Self { nudge, ..self }
    }

    /// Draws a ring of `color` around each of `cells`.
    pub fn with_marked_cells(self, cells: &'a [usize], color: Color) -> Self {
        Self { marked_cells: (cells, color), ..self }
    }

    /// Sets a direction to highlight, such as the move that a hint suggests.
    pub fn with_highlighted_direction(self, highlighted_direction: Option<Direction>) -> Self {
        Self { highlighted_direction, ..self }
    }

    /// Makes one tile grow and shrink again, given its cell and the progress from 0 to 1.
    pub fn with_pulsing_tile(self, pulsing_tile: Option<(usize, f32)>) -> Self {
        Self { pulsing_tile, ..self }
    }

    fn tile_poses(&self) -> Vec<TilePose> {
        let mut poses = motion::tile_poses(self.board, self.motion.as_ref());
        if let Some((cell, progress)) = self.pulsing_tile
            && let Some(pose) = poses.iter_mut().find(|pose| pose.cell == cell)
        {
            pose.scale = motion::pulse_scale(progress);
        }
        poses
    }

    /// Returns the cell of the new tile, if that tile should be marked with a dot.
    fn new_tile_marker_cell(&self) -> Option<usize> {
        self.motion
            .filter(|(_, phase)| *phase == AnimationPhase::NewTileMarked)
            .map(|(step, _)| step.spawned)
    }

    fn tile_view(&self, tile: Tile) -> TileView<'_> {
        TileView { tile, palette: self.palette }
    }
}

/// Draws with pictures if the terminal and the tile style allow it, and otherwise with characters.
impl StatefulWidget for BoardView<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        if self.palette.supports_pictures && self.grid.tile_style != TileStyle::Text {
            let area = area.intersection(buf.area);
            self.paint_hidden_text(area, buf);
            overlay.scenes.push(self.to_scene(area));
        } else {
            self.paint_with_characters(area, buf);
        }
    }
}
