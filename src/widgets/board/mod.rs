//! The board, at rest or in motion. It is laid out in half cells, which `Layout` cannot express.

mod grid;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use grid::Grid;
pub use tile::TileView;

use super::Patch;
use super::big_number::Font;
use crate::game::{Board, Direction, Step, Tile};
use crate::theme::Palette;

/// Digits are chosen for a tile this long, so that they stay the same all through a game.
const FIVE_DIGITS: Tile = Tile::of_rank(14);

/// How far the picture of a step has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// How far along their paths the tiles are, from 0 to 1.
    Sliding(f32),
    /// Merged tiles swell and the new one grows, from 0 to 1.
    Popping(f32),
    /// With no animation, a dot shows which tile is new.
    Marked,
    Still,
}

/// Draw it in an area of exactly the grid's extent.
pub struct BoardView<'a> {
    board: &'a Board,
    grid: Grid,
    palette: &'a Palette,
    font: Option<Font>,
    motion: Option<(Step, Phase)>,
    arrows: Option<Direction>,
    marks: (&'a [usize], Color),
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, grid: Grid, palette: &'a Palette) -> Self {
        let longest = board.max_tile().max(FIVE_DIGITS).to_string();
        let font = TileView::font_for(&longest, grid.tile(Rect::ZERO, 0), palette);
        Self { board, grid, palette, font, motion: None, arrows: None, marks: (&[], Color::Reset) }
    }

    /// The step that led to this board.
    pub fn motion(self, motion: Option<(Step, Phase)>) -> Self {
        Self { motion, ..self }
    }

    /// Cells to ring in a colour.
    pub fn marks(self, cells: &'a [usize], color: Color) -> Self {
        Self { marks: (cells, color), ..self }
    }

    /// Paints just one tile, over a board that has been drawn in other colours.
    pub fn repaint(&self, cell: usize, area: Rect, buf: &mut Buffer) {
        self.view(self.board.tiles()[cell]).paint(self.grid.tile(area, cell), buf);
    }

    /// A move to point out.
    pub fn arrows(self, arrows: Option<Direction>) -> Self {
        Self { arrows, ..self }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paint_empty(area, buf);
        match &self.motion {
            Some((step, Phase::Sliding(progress))) => {
                self.paint_sliding(step, *progress, area, buf)
            }
            Some((step, Phase::Popping(progress))) => {
                self.paint_popping(step, *progress, area, buf)
            }
            Some((step, Phase::Marked)) => {
                self.paint_tiles(None, area, buf);
                self.put_sign(step.spawned, '•', None, area, buf);
            }
            Some((_, Phase::Still)) | None => self.paint_tiles(None, area, buf),
        }
        self.reverse_marks(area, buf);
        if let Some(direction) = self.arrows {
            self.paint_arrows(direction, area, buf);
        }
    }
}

impl BoardView<'_> {
    fn view(&self, tile: Tile) -> TileView<'_> {
        TileView { tile, font: self.font, palette: self.palette }
    }

    fn paint_empty(&self, area: Rect, buf: &mut Buffer) {
        let palette = self.palette;
        Patch::from(area).fill(palette.board, buf);
        let (marked, color) = self.marks;
        let above = i32::from(palette.has_half_cells() && self.grid.down.gap > 0);
        for &cell in marked.iter().filter(|_| !palette.is_colorless()) {
            self.grid.tile(area, cell).grown(1, above).within(area.into()).fill(color, buf);
        }
        for patch in (0..self.board.size().area()).map(|cell| self.grid.tile(area, cell)) {
            patch.fill(palette.empty, buf);
            self.view(Tile::EMPTY).paint_dot(patch, buf);
        }
    }

    /// With no colours there is no ring to draw.
    fn reverse_marks(&self, area: Rect, buf: &mut Buffer) {
        for &cell in self.marks.0.iter().filter(|_| self.palette.is_colorless()) {
            buf.set_style(self.grid.tile(area, cell).cells(), Style::new().reversed());
        }
    }

    fn paint_tiles(&self, except: Option<usize>, area: Rect, buf: &mut Buffer) {
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            if !tile.is_empty() && Some(cell) != except {
                self.view(tile).paint(self.grid.tile(area, cell), buf);
            }
        }
    }

    fn paint_sliding(&self, step: &Step, progress: f32, area: Rect, buf: &mut Buffer) {
        // A tile needs a whole row for its number at every moment.
        let stride = if self.palette.has_half_cells() && self.grid.down.tile > 2 { 1 } else { 2 };
        let along = |from: i32, to: i32, stride: i32| {
            from + stride * ((to - from) as f32 * progress / stride as f32).round() as i32
        };
        for travel in step.before.travels(step.direction) {
            let (from, to) = (self.grid.tile(area, travel.from), self.grid.tile(area, travel.to));
            let now = Patch { x: along(from.x, to.x, 1), y: along(from.y, to.y, stride), ..from };
            self.view(travel.tile).paint(now, buf);
        }
    }

    fn paint_popping(&self, step: &Step, progress: f32, area: Rect, buf: &mut Buffer) {
        self.paint_tiles(Some(step.spawned), area, buf);
        let vertically = |half_rows| if self.palette.has_half_cells() { half_rows } else { 0 };
        if (0.1..0.7).contains(&progress) {
            let Grid { across, down, .. } = self.grid;
            for travel in step.before.travels(step.direction) {
                let Some(made) = travel.makes else { continue };
                let patch = self.grid.tile(area, travel.to);
                self.view(made)
                    .paint_face(patch.grown(across.gap / 2, vertically(down.gap / 2)), buf);
                self.view(made).paint_number(patch, buf);
            }
        }
        let full = self.grid.tile(area, step.spawned);
        let inset = |length: i32| ((length - 2) as f32 * 0.4 * (1.0 - progress)) as i32;
        let small = full.grown(-inset(full.width), vertically(-inset(full.height)));
        self.view(self.board.tiles()[step.spawned]).paint(small, buf);
    }

    /// Lights the wall that the move goes to, or else puts an arrow on each tile that would move.
    fn paint_arrows(&self, direction: Direction, area: Rect, buf: &mut Buffer) {
        let whole = Patch::from(area);
        let wall = match direction {
            Direction::Left => Patch { width: 1, ..whole },
            Direction::Right => Patch { x: whole.x + whole.width - 1, width: 1, ..whole },
            Direction::Up => Patch { height: 1, ..whole },
            Direction::Down => Patch { y: whole.y + whole.height - 1, height: 1, ..whole },
        };
        // In a thinner border it would run into the tiles.
        let has_room = self.grid.across.border.min(self.grid.down.border) >= 2;
        if has_room && self.palette.has_half_cells() {
            wall.fill(self.palette.accent, buf);
            return;
        }
        for travel in self.board.travels(direction).iter().filter(|t| t.from != t.to) {
            self.put_sign(travel.from, direction.arrow(), Some(direction), area, buf);
        }
    }

    /// Puts a sign at one edge of a tile, or in its corner, unless a digit is there.
    fn put_sign(
        &self,
        cell: usize,
        sign: char,
        edge: Option<Direction>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let patch = self.grid.tile(area, cell);
        let cells = patch.grown(-i32::from(patch.width >= 8), 0).cells();
        let (last_column, last_row) =
            (cells.right().saturating_sub(1), cells.bottom().saturating_sub(1));
        let middle =
            Position::new(cells.x + cells.width.saturating_sub(1) / 2, patch.middle_row().y);
        let place = match edge {
            Some(Direction::Left) => Position::new(cells.x, middle.y),
            Some(Direction::Up) if cells.height >= 3 => Position::new(middle.x, cells.y),
            Some(Direction::Down) if cells.height >= 3 => Position::new(middle.x, last_row),
            Some(_) => Position::new(last_column, middle.y),
            None => Position::new(last_column, cells.y),
        };
        let is_free = |symbol: &str| {
            !symbol.starts_with(|c: char| c.is_alphanumeric() || ('▀'..='▟').contains(&c))
        };
        if let Some(spot) = buf.cell_mut(place).filter(|spot| is_free(spot.symbol())) {
            spot.set_char(sign).set_style(self.view(self.board.tiles()[cell]).ink());
        }
    }
}
