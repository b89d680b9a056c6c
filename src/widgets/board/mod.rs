//! The board, at rest or in motion, in three grades of tile.
//!
//! `grid` says how large the tiles are, and `motion` where they are. From those two, `cells` paints
//! blocks or text, and `scene` lists the pictures.

mod cells;
mod grid;
mod motion;
mod scene;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

pub use grid::Grid;
pub use motion::{Nudge, Phase};
pub use scene::{Scene, Shape, Sprite};
pub use tile::TileView;

use crate::game::{Board, Direction, Step, Tile};
use crate::theme::{Grade, Palette};
use motion::Pose;

/// Draw it in an area of exactly the grid's extent.
pub struct BoardView<'a> {
    board: &'a Board,
    grid: Grid,
    palette: &'a Palette,
    motion: Option<(Step, Phase)>,
    nudge: Option<Nudge>,
    arrows: Option<Direction>,
    marks: (&'a [usize], Color),
    /// The tiles of this value keep these colours, whatever the rest are drawn in.
    bright: Option<(Tile, &'a Palette)>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, grid: Grid, palette: &'a Palette) -> Self {
        let marks = (&[][..], Color::Reset);
        Self { board, grid, palette, motion: None, nudge: None, arrows: None, marks, bright: None }
    }

    /// The step that led to this board.
    pub fn motion(self, motion: Option<(Step, Phase)>) -> Self {
        Self { motion, ..self }
    }

    pub fn nudge(self, nudge: Option<Nudge>) -> Self {
        Self { nudge, ..self }
    }

    /// Cells to ring in a colour.
    pub fn marks(self, cells: &'a [usize], color: Color) -> Self {
        Self { marks: (cells, color), ..self }
    }

    /// A move to point out.
    pub fn arrows(self, arrows: Option<Direction>) -> Self {
        Self { arrows, ..self }
    }

    /// Draws the board in other colours, all but the tiles of one value.
    pub fn tinted(self, palette: &'a Palette, except: Tile) -> Self {
        Self { palette, bright: Some((except, self.palette)), ..self }
    }

    /// Draws in pictures if the terminal shows them, and returns those for the runtime to place.
    pub fn render_large(self, area: Rect, buf: &mut Buffer) -> Option<Scene> {
        if self.palette.has_pictures && self.grid.grade != Grade::Text {
            return Some(self.scene(area, buf));
        }
        self.render(area, buf);
        None
    }

    fn poses(&self) -> Vec<Pose> {
        motion::poses(self.board, self.motion.as_ref())
    }

    /// The cell of the new tile, if it is to have a dot.
    fn dotted_cell(&self) -> Option<usize> {
        self.motion.filter(|(_, phase)| *phase == Phase::Marked).map(|(step, _)| step.spawned)
    }

    fn view(&self, tile: Tile) -> TileView<'_> {
        let bright = self.bright.filter(|&(value, _)| value == tile);
        TileView { tile, palette: bright.map_or(self.palette, |(_, palette)| palette) }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint_cells(area, buf);
    }
}
