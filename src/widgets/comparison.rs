//! A mistake on the board: where the played move led, beside where the better one would have.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::board::{BoardView, Grid};
use super::{Overlay, centered};
use crate::coach::Mistake;
use crate::game::{Board, Direction};
use crate::text::{Texts, tr};
use crate::theme::Palette;

pub struct Comparison<'a> {
    pub mistake: &'a Mistake,
    /// Leaves the better move's board blank, for the player to work out.
    pub hides_answer: bool,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

struct Panel<'a> {
    caption: String,
    color: Color,
    board: Board,
    marks: &'a [usize],
}

impl Comparison<'_> {
    /// The board before the move, and the two results.
    fn panels(&self) -> [Panel<'_>; 3] {
        let (Self { mistake, texts, palette, .. }, reason) =
            (self, self.mistake.why.reason.as_ref());
        let result = |caption, way: Direction, color, marks| Panel {
            caption: tr!(texts, caption, arrow = way.arrow()),
            color,
            board: mistake.advice.board.slide(way).map_or(mistake.advice.board, |(after, _)| after),
            marks,
        };
        let none: &[usize] = &[];
        let before = Panel {
            caption: texts.get("review-before"),
            color: palette.muted,
            board: mistake.advice.board,
            marks: none,
        };
        let marks = reason.map_or(none, |reason| &reason.after_worse);
        let played = result("review-played", mistake.played.direction, palette.danger, marks);
        let better = if self.hides_answer {
            Panel {
                caption: tr!(texts, "review-better", arrow = '?'),
                color: palette.accent,
                board: Board::empty(mistake.advice.board.size()),
                marks: none,
            }
        } else {
            let marks = reason.map_or(none, |reason| &reason.after_better);
            result("review-better", mistake.best.direction, palette.accent, marks)
        };
        [before, played, better]
    }
}

impl StatefulWidget for Comparison<'_> {
    type State = Overlay;

    /// In a narrow area the board before the move gives way, and then the played move.
    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        // Wider than the gap between tiles, or the boards would run together.
        let gap = if area.width >= 70 { 6 } else { 2 };
        let grid_for = |count: u16| {
            let width = area.width.saturating_sub(gap * (count - 1)) / count;
            let room = Size::new(width, area.height.saturating_sub(1));
            Some(Grid::fitting(self.mistake.advice.board.size(), room, self.palette))
                .filter(|grid| count == 1 || grid.extent().width <= width)
        };
        let Some((count, grid)) = (1..=3).rev().find_map(|count| Some((count, grid_for(count)?)))
        else {
            return;
        };
        let extent = grid.extent();
        let layout =
            Layout::horizontal(vec![extent.width; count.into()]).spacing(gap).flex(Flex::Center);
        let places = centered(area, u16::MAX, extent.height + 1).layout_vec(&layout);
        let mut panels = Vec::from(self.panels());
        // The blank board is then the first to go, and the one to think about is the last.
        panels.drain(if self.hides_answer { count.into()..3 } else { 0..3 - usize::from(count) });
        for (panel, place) in panels.into_iter().zip(places) {
            let [caption, board] =
                place.layout(&Layout::vertical([Fill(1), Length(extent.height)]));
            Line::styled(panel.caption, Style::new().fg(panel.color).bold())
                .centered()
                .render(caption, buf);
            BoardView::new(&panel.board, grid, self.palette)
                .marks(panel.marks, panel.color)
                .render(board, buf, overlay);
        }
    }
}
