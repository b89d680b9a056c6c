//! Labelled numbers: those of a game, and any list of them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Spread;
use crate::game::{Game, Tile};
use crate::text::{Texts, abbreviated, tile_label, tr};
use crate::theme::Palette;

/// The most digits that a figure may have, as the room runs out: all, and then fewer.
const DIGITS: [usize; 3] = [20, 6, 4];

/// A game's figures, for the rows above and below its board.
pub struct Figures<'a> {
    pub game: &'a Game,
    /// The points of the last move.
    pub gain: u64,
    pub usual_width: u16,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl Figures<'_> {
    /// A title, and then the score as the one bright figure, beside the best.
    pub fn heading(&self, title: &Line<'static>, best: u64) -> Spread<'static> {
        let wording = |digits, has_gain: bool, has_best: bool| {
            let score = abbreviated(self.game.score(), digits);
            let chip = format!(" {} {score} ", self.texts.get("game-score"));
            let mut right = Line::from(Span::styled(chip, self.palette.selected()));
            if has_best {
                right.push_span(" ");
                right.extend(self.figure("game-best", abbreviated(best, digits)));
            }
            // The gain must not widen the row, or the other figures would move with each merge.
            let gain = Span::styled(format!("+{} ", self.gain), self.palette.quiet());
            if has_gain
                && title.width() + 2 + gain.width() + right.width() <= self.usual_width.into()
            {
                right.spans.insert(0, gain);
            }
            [title.clone(), Line::default(), right]
        };
        let mut wordings = Vec::from(DIGITS.map(|digits| wording(digits, self.gain > 0, true)));
        wordings.push(wording(4, false, false));
        Spread { wordings, usual_width: self.usual_width }
    }

    /// What goes with [`Self::heading`]: the steps, the largest tile and any goal.
    pub fn below(&self, goal: Option<Tile>) -> Spread<'static> {
        let with_goal = goal.map(|tile| {
            let text = tr!(self.texts, "game-goal", tile = tile);
            let goal = self.palette.stressing(&text, tile, Style::new().bold());
            [self.steps(DIGITS[0]), self.max_tile(DIGITS[0]), goal]
        });
        let without = DIGITS.map(|n| [self.steps(n), Line::default(), self.max_tile(n)]);
        let wordings = with_goal.into_iter().chain(without).collect();
        Spread { wordings, usual_width: self.usual_width }
    }

    /// The score, the steps and the largest tile, for a screen whose heading has no score.
    pub fn in_one_row(&self) -> Spread<'static> {
        let score = |digits| abbreviated(self.game.score(), digits);
        let labelled = |n| [self.figure("game-score", score(n)), self.steps(n), self.max_tile(n)];
        let mut wordings = Vec::from(DIGITS.map(labelled));
        let without_label = |figure: Line<'static>| Line::from_iter(figure.into_iter().skip(1));
        wordings.push(labelled(4).map(without_label));
        Spread { wordings, usual_width: self.usual_width }
    }

    fn steps(&self, digits: usize) -> Line<'static> {
        self.figure("game-steps", abbreviated(self.game.steps() as u64, digits))
    }

    fn max_tile(&self, digits: usize) -> Line<'static> {
        self.figure("game-max-tile", tile_label(self.game.board().max_tile(), digits))
    }

    fn figure(&self, label: &str, value: String) -> Line<'static> {
        self.palette.figure(self.texts.get(label), value)
    }
}

/// Labels down the left and values down the right. A value that is too long takes its label's room.
pub struct FigureList<'a> {
    pub rows: Vec<(String, String)>,
    pub palette: &'a Palette,
}

impl Widget for FigureList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for ((label, value), row) in self.rows.into_iter().zip(area.rows()) {
            let room = usize::from(row.width).saturating_sub(label.width() + 1);
            let value = value.parse().map_or(value, |number| abbreviated(number, room.max(4)));
            let label_width = row.width.saturating_sub(value.width() as u16 + 1);
            Line::styled(label, self.palette.quiet())
                .render(Rect { width: label_width, ..row }, buf);
            Line::from(value.bold()).right_aligned().render(row, buf);
        }
    }
}
