//! The frame that the game and the replay share: a heading, the board, its figures, two lines for
//! the screen's own use, and the footer. The board stays put whatever those lines say.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::game::{Direction, Game};
use crate::ui::board::{BoardView, Grid};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

const TEXT_ROWS: u16 = 5;
/// The figures need this much even when the board is narrower.
const TEXT_COLUMNS: u16 = 42;

pub struct BoardPage<'a> {
    pub game: &'a Game,
    pub heading: String,
    pub best: Option<u64>,
    pub hint: Option<Direction>,
}

/// Where the screen may add to the page. Both rows span the window.
pub struct FreeRows {
    pub status: Rect,
    /// Empty while a notice has it.
    pub detail: Rect,
    pub text_width: u16,
}

impl BoardPage<'_> {
    pub fn draw(self, canvas: &mut Canvas) -> FreeRows {
        let window = canvas.buffer.area;
        let margin = window.height.saturating_sub(24).div_ceil(4).min(4);
        let room = Size::new(window.width, window.height.saturating_sub(TEXT_ROWS + margin));
        let grid = Grid::fitting(self.game.setup().size(), room, &canvas.app.look);
        let extent = grid.extent();
        let text_width = extent.width.max(TEXT_COLUMNS).min(window.width);

        // Spare rows become air between the parts, in this order of need.
        let spare = window.height.saturating_sub(extent.height + TEXT_ROWS).min(4);
        let [above_board, below_board, above_status, above_footer] =
            [1, 2, 3, 4].map(|n| u16::from(spare >= n));
        let mut rest = window.middle(u16::MAX, extent.height + TEXT_ROWS + spare);
        self.draw_heading(canvas, rest.cut_top(1).middle(text_width, 1));
        rest.cut_top(above_board);
        let area = rest.cut_top(extent.height).middle(extent.width, extent.height);
        let (board, motion) = (self.game.board(), canvas.app.motion);
        BoardView { board, grid, area, motion, hint: self.hint }.draw(canvas);
        rest.cut_top(below_board);
        self.draw_figures(canvas, rest.cut_top(1), text_width);
        rest.cut_top(above_status);
        let (status, detail) = (rest.cut_top(1), rest.cut_top(1));
        rest.cut_top(above_footer);
        canvas.footer(rest);
        let detail = if canvas.notice(detail) { Rect::ZERO } else { detail };
        FreeRows { status, detail, text_width }
    }

    fn draw_heading(&self, canvas: &mut Canvas, row: Rect) {
        let heading = canvas.right(row, self.heading.as_str().bold());
        canvas.left(row, Span::styled("2048", canvas.accent()));
        if let Some(best) = self.best {
            let figure = canvas.figure("game.best", best);
            let is_clear = figure.width() as u16 + 2 * (heading.width + 1) <= row.width;
            let between =
                Rect { x: row.x + 4, width: row.width.saturating_sub(heading.width + 4), ..row };
            canvas.center(if is_clear { row } else { between }, figure);
        }
    }

    /// The figures keep their places as they grow, which is calmer and sends fewer bytes.
    fn draw_figures(&self, canvas: &mut Canvas, row: Rect, text_width: u16) {
        let mut score = canvas.figure("game.score", self.game.position().score);
        let steps = canvas.figure("game.steps", self.game.steps());
        let max_tile = canvas.figure("game.max_tile", self.game.board().max_tile());
        let width = |line: &Line| line.width() as u16;
        let bare = width(&score) + width(&steps) + width(&max_tile) + 2;
        let points = canvas.app.motion.map_or(0, |motion| motion.step.points);
        let gain = Span::styled(format!(" +{points}"), canvas.accent());
        if points > 0 && bare + gain.width() as u16 <= row.width {
            score.push_span(gain);
        }
        let needed = width(&score) + width(&steps) + width(&max_tile) + 2;
        let mut rest = row.middle(text_width.max(needed), 1);
        let usual = (rest.width / 2).saturating_sub(4);
        let latest = rest.width.saturating_sub(width(&steps) + width(&max_tile) + 1);
        let score_column = rest.cut_left(usual.min(latest).max(width(&score) + 1));
        canvas.left(score_column, score);
        canvas.left(rest.cut_left(width(&steps) + 1), steps);
        canvas.right(rest, max_tile);
    }
}
