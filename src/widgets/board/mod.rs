//! Draws the board, still or animated, in any of the three tile styles.
//!
//! `grid` computes the tiles' size and `motion` their positions. `cells` uses both to draw block or
//! text tiles, and `scene` uses both to list the pictures.

mod cells;
mod grid;
mod motion;
mod scene;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::StatefulWidget;

pub use grid::Grid;
pub use motion::{BlockedMoveNudge, Phase};
pub use tile::{TileView, write_centered};

use super::Overlay;
use crate::game::{Board, Direction, Step, Tile};
use crate::theme::{Palette, TileStyle};
use motion::Pose;

/// The board widget. Render it in an area whose size is exactly `Grid::extent`.
pub struct BoardView<'a> {
    board: &'a Board,
    grid: Grid,
    palette: &'a Palette,
    motion: Option<(Step, Phase)>,
    nudge: Option<BlockedMoveNudge>,
    arrows: Option<Direction>,
    marks: (&'a [usize], Color),
    pulse: Option<(usize, f32)>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, grid: Grid, palette: &'a Palette) -> Self {
        let marks = (&[][..], Color::Reset);
        Self { board, grid, palette, motion: None, nudge: None, arrows: None, marks, pulse: None }
    }

    /// Sets the step that led to this board, and the phase of its animation.
    pub fn motion(self, motion: Option<(Step, Phase)>) -> Self {
        Self { motion, ..self }
    }

    pub fn nudge(self, nudge: Option<BlockedMoveNudge>) -> Self {
        Self { nudge, ..self }
    }

    /// Draws a ring of `color` around each of `cells`.
    pub fn marks(self, cells: &'a [usize], color: Color) -> Self {
        Self { marks: (cells, color), ..self }
    }

    /// Sets a direction to highlight, such as the move that a hint suggests.
    pub fn arrows(self, arrows: Option<Direction>) -> Self {
        Self { arrows, ..self }
    }

    /// Makes one tile grow and shrink again, given its cell and the progress from 0 to 1.
    pub fn pulse(self, pulse: Option<(usize, f32)>) -> Self {
        Self { pulse, ..self }
    }

    fn poses(&self) -> Vec<Pose> {
        let mut poses = motion::poses(self.board, self.motion.as_ref());
        if let Some((cell, progress)) = self.pulse
            && let Some(pose) = poses.iter_mut().find(|pose| pose.cell == cell)
        {
            pose.scale = motion::pulse_scale(progress);
        }
        poses
    }

    /// Returns the cell of the new tile, if that tile should be marked with a dot.
    fn new_tile_marker_cell(&self) -> Option<usize> {
        self.motion.filter(|(_, phase)| *phase == Phase::Marked).map(|(step, _)| step.spawned)
    }

    fn view(&self, tile: Tile) -> TileView<'_> {
        TileView { tile, palette: self.palette }
    }
}

/// Draws with pictures if the terminal and the tile style allow it, and otherwise with characters.
impl StatefulWidget for BoardView<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        if self.palette.has_pictures && self.grid.tile_style != TileStyle::Text {
            let area = area.intersection(buf.area);
            self.paint_hidden_text(area, buf);
            overlay.scenes.push(self.scene(area));
        } else {
            self.paint_cells(area, buf);
        }
    }
}
