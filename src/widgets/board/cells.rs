//! The board in cells: the grades `blocks` and `text`. It is laid out in half cells, which
//! `Layout` cannot express.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::motion::{Nudge, Pose, unit_vector};
use super::{BoardView, Grid};
use crate::game::Direction;
use crate::text::tile_label;
use crate::theme::TileStyle;
use crate::widgets::Patch;
use crate::widgets::block_font::BlockFont;

/// The half rows that block digits leave free, above and below together.
const DIGIT_MARGINS: i32 = 4;

impl BoardView<'_> {
    pub(super) fn paint_cells(&self, area: Rect, buf: &mut Buffer) {
        self.paint_empty_board(area, buf);
        let digit_height = self.digit_height();
        for pose in self.poses() {
            self.paint_tile(&pose, digit_height, area, buf);
        }
        if let Some(cell) = self.dotted_cell() {
            self.put_sign(cell, '•', None, area, buf);
        }
        // With no colours there is no ring to draw.
        for &cell in self.marks.0.iter().filter(|_| self.palette.is_colorless()) {
            buf.set_style(self.grid.tile(area, cell).cells(), Style::new().reversed());
        }
        if let Some(direction) = self.arrows {
            self.paint_arrows(direction, area, buf);
        }
    }

    fn paint_empty_board(&self, area: Rect, buf: &mut Buffer) {
        let (palette, whole) = (self.palette, self.grid.board(area));
        whole.fill(palette.board, buf);
        let (marked, color) = self.marks;
        // A ring is one column wide and half a row high, or else as wide and high as the gaps.
        let Grid { across, down, .. } = self.grid;
        let (beside, above) = match palette.has_half_cells() {
            true => (1, down.gap.min(1)),
            false => (across.gap.max(1), down.gap),
        };
        for &cell in marked.iter().filter(|_| !palette.is_colorless()) {
            self.grid.tile(area, cell).grown(beside, above).within(whole).fill(color, buf);
        }
        // The dot is seen only where a colour alone might not show, as on the Linux console.
        let is_seen = self.grid.tile_style == TileStyle::Text
            && matches!(palette.empty, Color::Reset | Color::Indexed(..16));
        let ink = Style::new().fg(if is_seen { palette.muted } else { palette.empty });
        for patch in (0..self.board.size().area()).map(|cell| self.grid.tile(area, cell)) {
            patch.fill(palette.empty, buf);
            self.write_for_copying("·", ink, patch, buf);
        }
    }

    /// The most half rows that a digit may take: a little over half of its tile.
    fn digit_height(&self) -> Option<i32> {
        (self.grid.tile_style == TileStyle::Blocks).then_some(self.grid.down.tile * 5 / 9)
    }

    fn paint_tile(&self, pose: &Pose, digit_height: Option<i32>, area: Rect, buf: &mut Buffer) {
        let (view, usual) = (self.view(pose.tile), self.patch_of(pose, area));
        let face = self.scaled(usual, pose.scale);
        view.paint_face(face, buf);
        let (face_color, ink) = view.colors();
        let number = pose.tile.to_string();
        match digit_height.and_then(|height| BlockFont::fitting(&number, usual.width, height)) {
            // A new tile gets its digits once it has grown large enough for them.
            Some(font) if face.height < font.height() + DIGIT_MARGINS => {}
            Some(font) => {
                font.paint(&number, usual, ink, buf);
                if pose.is_at_rest() && self.nudge.is_none() {
                    self.write_for_copying(&number, Style::new().fg(face_color), usual, buf);
                }
            }
            None => view.paint_number(self.label_row(face), buf),
        }
    }

    /// Where a tile of the usual size lies in this pose.
    fn patch_of(&self, pose: &Pose, area: Rect) -> Patch {
        let Grid { across, down, .. } = self.grid;
        // Where a tile cannot begin half-way down a cell, it moves by whole rows.
        let stride = if self.palette.has_half_cells() && down.tile > 2 { 1 } else { 2 };
        let nudge = self.nudge.filter(|nudge| nudge.depth >= 0.3 && self.grid.has_border());
        let [pushed_x, pushed_y] = nudge.map_or([0.0; 2], |Nudge { wall, .. }| unit_vector(wall));
        let columns = pose.shift[0] * across.pitch() as f32 + pushed_x;
        let strides = pose.shift[1] * (down.pitch() / stride) as f32 + pushed_y;
        let home = self.grid.tile(area, pose.cell);
        Patch {
            x: home.x + columns.round() as i32,
            y: home.y + strides.round() as i32 * stride,
            ..home
        }
    }

    /// A tile swells no further than the gap around it.
    fn scaled(&self, patch: Patch, scale: f32) -> Patch {
        let Grid { across, down, .. } = self.grid;
        let growth = |length: i32, gap: i32| {
            let wish = (length as f32 * (scale - 1.0) / 2.0).round() as i32;
            wish.clamp(1 - length / 2, (gap + 1) / 2)
        };
        let half_rows = if self.palette.has_half_cells() { growth(down.tile, down.gap) } else { 0 };
        patch.grown(growth(across.tile, across.gap), half_rows)
    }

    /// The row for a cell's text: the middle one, unless block digits need that.
    fn label_row(&self, patch: Patch) -> Rect {
        match self.grid.tile_style {
            TileStyle::Blocks => patch.cells().rows().next_back().unwrap_or_default(),
            TileStyle::Pictures | TileStyle::Text => patch.middle_row(),
        }
    }

    /// Whatever the eye sees, a copy of the screen has each tile's number and a dot for each gap.
    fn write_for_copying(&self, text: &str, style: Style, patch: Patch, buf: &mut Buffer) {
        super::tile::write_centered(text, style, self.label_row(patch), buf);
    }

    /// The same, for a board that pictures will cover.
    pub(super) fn paint_only_for_copying(&self, area: Rect, buf: &mut Buffer) {
        let unseen = self.palette.unseen();
        buf.set_style(area, unseen);
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            let label = tile_label(tile, self.grid.across.pitch() as usize - 1);
            let text = if tile.is_empty() { "·" } else { &label };
            self.write_for_copying(text, unseen, self.grid.tile(area, cell).grown(1, 0), buf);
        }
    }

    /// Lights the wall that the move goes to, or else puts an arrow on each tile that would move.
    fn paint_arrows(&self, direction: Direction, area: Rect, buf: &mut Buffer) {
        let whole = self.grid.board(area);
        let wall = match direction {
            Direction::Left => Patch { width: 1, ..whole },
            Direction::Right => Patch { x: whole.x + whole.width - 1, width: 1, ..whole },
            Direction::Up => Patch { height: 1, ..whole },
            Direction::Down => Patch { y: whole.y + whole.height - 1, height: 1, ..whole },
        };
        if self.grid.has_border() && self.palette.has_half_cells() {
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
