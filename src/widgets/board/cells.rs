//! Draws the board with characters, for the `blocks` and `text` tile styles. Vertical positions are
//! in half rows, so they are computed by hand rather than with ratatui's `Layout`.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::motion::{BlockedMoveNudge, TilePose, unit_vector};
use super::{BoardView, TileGrid};
use crate::game::Direction;
use crate::text::tile_label;
use crate::theme::TileStyle;
use crate::widgets::HalfRowRect;
use crate::widgets::block_font::BlockFont;

/// The margin above block digits plus the margin below them, in half rows.
const DIGIT_VERTICAL_MARGINS: i32 = 4;

impl BoardView<'_> {
    pub(super) fn paint_with_characters(&self, area: Rect, buf: &mut Buffer) {
        self.paint_empty_board(area, buf);
        let digit_height = self.max_block_digit_height();
        for pose in self.tile_poses() {
            self.paint_tile(&pose, digit_height, area, buf);
        }
        if let Some(cell) = self.new_tile_marker_cell() {
            self.draw_marker_symbol(cell, '•', None, area, buf);
        }
        // Marked cells normally get a coloured ring. Without colours, use reverse video instead.
        for &cell in self.marked_cells.0.iter().filter(|_| self.palette.is_colorless()) {
            buf.set_style(
                self.grid.tile_rect(area, cell).fully_covered_cells(),
                Style::new().reversed(),
            );
        }
        if let Some(direction) = self.highlighted_direction {
            self.paint_direction_highlight(direction, area, buf);
        }
    }

    fn paint_empty_board(&self, area: Rect, buf: &mut Buffer) {
        let (palette, whole) = (self.palette, self.grid.board_rect(area));
        whole.fill(palette.board, buf);
        let (marked, color) = self.marked_cells;
        // The ring around a marked cell is one column wide and half a row high. If half rows cannot
        // be drawn, the ring fills the whole gap around the tile instead.
        let TileGrid { horizontal, vertical, .. } = self.grid;
        let (beside, above) = match palette.supports_half_row_tiles() {
            true => (1, vertical.gap.min(1)),
            false => (horizontal.gap.max(1), vertical.gap),
        };
        for &cell in marked.iter().filter(|_| !palette.is_colorless()) {
            self.grid
                .tile_rect(area, cell)
                .expanded_by(beside, above)
                .clipped_to(whole)
                .fill(color, buf);
        }
        // Each empty cell holds a dot, normally hidden by drawing it in the cell's own colour. Show
        // it where the cell's colour might not be visible, as on the Linux console.
        let is_dot_visible = self.grid.tile_style == TileStyle::Text
            && matches!(palette.empty_cell, Color::Reset | Color::Indexed(..16));
        let dot_style =
            Style::new().fg(if is_dot_visible { palette.muted } else { palette.empty_cell });
        for rect in (0..self.board.size().area()).map(|cell| self.grid.tile_rect(area, cell)) {
            rect.fill(palette.empty_cell, buf);
            self.write_hidden_copyable_text("·", dot_style, rect, buf);
        }
    }

    /// Returns the maximum height of block digits in half rows, a little over half a tile, or
    /// `None` for other tile styles.
    fn max_block_digit_height(&self) -> Option<i32> {
        (self.grid.tile_style == TileStyle::Blocks).then_some(self.grid.vertical.tile * 5 / 9)
    }

    fn paint_tile(&self, pose: &TilePose, digit_height: Option<i32>, area: Rect, buf: &mut Buffer) {
        let (view, unscaled) = (self.tile_view(pose.tile), self.unscaled_tile_rect(pose, area));
        let scaled = self.scale_about_center(unscaled, pose.scale);
        view.paint_background(scaled, buf);
        let (background, text_color) = view.colors();
        let number = pose.tile.to_string();
        match digit_height
            .and_then(|height| BlockFont::largest_fitting(&number, unscaled.width, height))
        {
            // A new tile starts small and grows, so draw no digits until they fit.
            Some(font) if scaled.height < font.height() + DIGIT_VERTICAL_MARGINS => {}
            Some(font) => {
                font.paint(&number, unscaled, text_color, buf);
                if pose.is_at_rest() && self.nudge.is_none() {
                    self.write_hidden_copyable_text(
                        &number,
                        Style::new().fg(background),
                        unscaled,
                        buf,
                    );
                }
            }
            None => view.paint_number(self.label_row(scaled), buf),
        }
    }

    /// Returns the rectangle of a tile at its current position in the animation, before scaling.
    fn unscaled_tile_rect(&self, pose: &TilePose, area: Rect) -> HalfRowRect {
        let TileGrid { horizontal, vertical, .. } = self.grid;
        // If a tile cannot start half-way down a terminal cell, it moves by whole rows.
        let stride =
            if self.palette.supports_half_row_tiles() && vertical.tile > 2 { 1 } else { 2 };
        let nudge = self.nudge.filter(|nudge| nudge.push_fraction >= 0.3 && self.grid.has_border());
        let [pushed_x, pushed_y] =
            nudge.map_or([0.0; 2], |BlockedMoveNudge { direction, .. }| unit_vector(direction));
        let columns = pose.offset[0] * horizontal.pitch() as f32 + pushed_x;
        let strides = pose.offset[1] * (vertical.pitch() / stride) as f32 + pushed_y;
        let home = self.grid.tile_rect(area, pose.cell);
        HalfRowRect {
            x: home.x + columns.round() as i32,
            y: home.y + strides.round() as i32 * stride,
            ..home
        }
    }

    /// Scales `rect` about its centre. A tile grows no further than the gap around it.
    fn scale_about_center(&self, rect: HalfRowRect, scale: f32) -> HalfRowRect {
        let TileGrid { horizontal, vertical, .. } = self.grid;
        let growth = |length: i32, gap: i32| {
            let preferred = (length as f32 * (scale - 1.0) / 2.0).round() as i32;
            preferred.clamp(1 - length / 2, (gap + 1) / 2)
        };
        let half_rows = if self.palette.supports_half_row_tiles() {
            growth(vertical.tile, vertical.gap)
        } else {
            0
        };
        rect.expanded_by(growth(horizontal.tile, horizontal.gap), half_rows)
    }

    /// Returns the row for a tile's plain text: the middle row, or the last row if block digits
    /// occupy the middle.
    fn label_row(&self, rect: HalfRowRect) -> Rect {
        match self.grid.tile_style {
            TileStyle::Blocks => rect.fully_covered_cells().rows().next_back().unwrap_or_default(),
            TileStyle::Pictures | TileStyle::Text => rect.middle_row(),
        }
    }

    /// Writes a tile's number, or a dot for an empty cell, as plain text. The text may be
    /// invisible, but lets the player copy the board from the terminal.
    fn write_hidden_copyable_text(
        &self,
        text: &str,
        style: Style,
        rect: HalfRowRect,
        buf: &mut Buffer,
    ) {
        super::tile::write_centered(text, style, self.label_row(rect), buf);
    }

    /// Writes the board as hidden text under the pictures, so that it can still be copied.
    pub(super) fn paint_hidden_text(&self, area: Rect, buf: &mut Buffer) {
        let hidden_text = self.palette.hidden_text_style();
        buf.set_style(area, hidden_text);
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            let label = tile_label(tile, self.grid.horizontal.pitch() as usize - 1);
            let text = if tile.is_empty() { "·" } else { &label };
            self.write_hidden_copyable_text(
                text,
                hidden_text,
                self.grid.tile_rect(area, cell).expanded_by(1, 0),
                buf,
            );
        }
    }

    /// Highlights the board's edge in `direction`. If the board has no border or half rows cannot
    /// be drawn, puts an arrow on each tile that would move instead.
    fn paint_direction_highlight(&self, direction: Direction, area: Rect, buf: &mut Buffer) {
        let whole = self.grid.board_rect(area);
        let edge = match direction {
            Direction::Left => HalfRowRect { width: 1, ..whole },
            Direction::Right => HalfRowRect { x: whole.x + whole.width - 1, width: 1, ..whole },
            Direction::Up => HalfRowRect { height: 1, ..whole },
            Direction::Down => HalfRowRect { y: whole.y + whole.height - 1, height: 1, ..whole },
        };
        if self.grid.has_border() && self.palette.supports_half_row_tiles() {
            edge.fill(self.palette.accent, buf);
            return;
        }
        for movement in self.board.tile_movements(direction).iter().filter(|t| t.from != t.to) {
            self.draw_marker_symbol(movement.from, direction.arrow(), Some(direction), area, buf);
        }
    }

    /// Draws `sign` at one edge of a tile, or in the top right corner if `edge` is `None`. Never
    /// overwrites a digit.
    fn draw_marker_symbol(
        &self,
        cell: usize,
        sign: char,
        edge: Option<Direction>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let rect = self.grid.tile_rect(area, cell);
        let cells = rect.expanded_by(-i32::from(rect.width >= 8), 0).fully_covered_cells();
        let (last_column, last_row) =
            (cells.right().saturating_sub(1), cells.bottom().saturating_sub(1));
        let middle =
            Position::new(cells.x + cells.width.saturating_sub(1) / 2, rect.middle_row().y);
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
            spot.set_char(sign).set_style(self.tile_view(self.board.tiles()[cell]).digit_style());
        }
    }
}
