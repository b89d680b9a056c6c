//! The top and the bottom of the panel: a title, the best, the score, the steps and the max tile.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span, Text};

use super::{BoardPage, LargeNumber, Overlay, spread, spread_or_stacked};
use crate::game::Tile;
use crate::text::{Texts, abbreviated, tile_label};
use crate::theme::Palette;

/// The most digits that a figure may have, as the room runs out: all, and then fewer.
const DIGITS: [usize; 3] = [20, 6, 4];

/// A labelled figure. A count can be shortened.
pub enum Figure {
    Count(&'static str, u64),
    Text(&'static str, String),
}

pub struct Scoreboard<'a> {
    pub title: Line<'static>,
    /// At the title's right, such as the best.
    pub aside: Option<Figure>,
    /// The large figure: the score, or in a sprint the time.
    pub main: Figure,
    pub ink: Color,
    /// The points of the last move.
    pub gain: u64,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl Figure {
    /// Its label, and its value in at most so many digits.
    fn parts(&self, digits: usize, texts: &Texts) -> (String, String) {
        match self {
            Self::Count(label, count) => (texts.get(label), abbreviated(*count, digits)),
            Self::Text(label, text) => (texts.get(label), text.clone()),
        }
    }
}

impl Scoreboard<'_> {
    pub fn render(self, frame: &mut Frame, page: &BoardPage, overlay: &mut Overlay) {
        let (width, palette) = (page.heading.width, self.palette);
        if page.score.is_empty() {
            let all = DIGITS.map(|n| vec![self.title.clone(), self.chip(n), self.aside(n)]);
            let fewer = DIGITS.map(|n| vec![self.title.clone(), self.chip(n)]);
            let line = all.iter().chain(&fewer).find_map(|parts| spread(parts, width));
            frame.render_widget(line.unwrap_or(self.chip(4)), page.heading);
            return;
        }
        render_heading(frame, page, self.title.clone(), self.aside(DIGITS[0]));
        let gain = if self.gain > 0 { format!("+{}", self.gain) } else { String::new() };
        let gain = Line::styled(gain, palette.quiet());
        let (label, value) = self.main.parts(DIGITS[0], self.texts);
        let first_row = if page.score.height == 1 {
            self.chip(DIGITS[0])
        } else {
            palette.label_for_large(label, &value)
        };
        let with_gain = spread(&[first_row.clone(), gain], width);
        frame.render_widget(with_gain.unwrap_or(first_row), page.score);
        let digits = Rect { y: page.score.y + 1, height: page.score.height - 1, ..page.score };
        let number = LargeNumber { text: &value, ink: self.ink, palette };
        frame.render_stateful_widget(number, digits, overlay);
    }

    /// The main figure where it cannot be large: as the one bright patch.
    fn chip(&self, digits: usize) -> Line<'static> {
        let (label, value) = self.main.parts(digits, self.texts);
        Span::styled(format!(" {label} {value} "), self.palette.selected()).into()
    }

    fn aside(&self, digits: usize) -> Line<'static> {
        let parts = self.aside.as_ref().map(|figure| figure.parts(digits, self.texts));
        parts.map(|(label, value)| self.palette.figure(label, value)).unwrap_or_default()
    }
}

/// The panel's first row. The right part goes below the left one if it must, or else is left out.
pub fn render_heading(
    frame: &mut Frame,
    page: &BoardPage,
    left: Line<'static>,
    right: Line<'static>,
) {
    let lines = spread_or_stacked([left, right], page.heading.width);
    frame.render_widget(Text::from(lines), page.heading);
}

/// The panel's last row.
pub fn render_figures(
    frame: &mut Frame,
    page: &BoardPage,
    (steps, max_tile): (u64, Tile),
    texts: &Texts,
    palette: &Palette,
) {
    let area = page.figures;
    let pair = |digits| {
        [
            palette.figure(texts.get("game-steps"), abbreviated(steps, digits)),
            palette.figure(texts.get("game-max-tile"), tile_label(max_tile, digits)),
        ]
    };
    let wordings = DIGITS.map(|digits| spread_or_stacked(pair(digits), area.width));
    let fitting = wordings.iter().find(|lines| lines.len() <= area.height.into());
    let lines = fitting.unwrap_or(&wordings[2]);
    for (line, row) in lines.iter().rev().zip(area.rows().rev()) {
        frame.render_widget(line, row);
    }
}
