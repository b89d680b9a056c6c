//! The top and bottom of the panel beside the board: the title, best result, score, step count and
//! largest tile.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span, Text};

use super::{BoardPageLayout, LargeNumber, Overlay, justify_line, justify_or_stack_pair};
use crate::game::Tile;
use crate::text::{Texts, abbreviate_number, tile_label};
use crate::theme::Palette;

/// The lengths to abbreviate numbers to, tried in order until the line fits. The first, 20 digits,
/// shows any `u64` in full.
const DIGIT_LIMITS: [usize; 3] = [20, 6, 4];

/// A value, with the translation key of its label. A `Count` is abbreviated when space is short.
pub enum LabeledValue {
    Count(&'static str, u64),
    Text(&'static str, String),
}

pub struct Scoreboard<'a> {
    pub title: Line<'static>,
    /// A value to the right of the title, such as the best score.
    pub secondary_value: Option<LabeledValue>,
    /// The value shown in large digits: the score, or the elapsed time in a timed race (sprint).
    pub main_value: LabeledValue,
    pub digit_color: Color,
    /// The points of the last move.
    pub points_gained: u64,
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl LabeledValue {
    /// Returns the translated label and the value, with a count abbreviated to fit `digits`.
    fn label_and_value(&self, digits: usize, texts: &Texts) -> (String, String) {
        match self {
            Self::Count(label, count) => (texts.get(label), abbreviate_number(*count, digits)),
            Self::Text(label, text) => (texts.get(label), text.clone()),
        }
    }
}

impl Scoreboard<'_> {
    pub fn render(self, frame: &mut Frame, page: &BoardPageLayout, overlay: &mut Overlay) {
        let (width, palette) = (page.heading.width, self.palette);
        if page.score.is_empty() {
            let all = DIGIT_LIMITS.map(|n| {
                vec![
                    self.title.clone(),
                    self.highlighted_main_value(n),
                    self.secondary_value_line(n),
                ]
            });
            let fewer =
                DIGIT_LIMITS.map(|n| vec![self.title.clone(), self.highlighted_main_value(n)]);
            let line = all.iter().chain(&fewer).find_map(|parts| justify_line(parts, width));
            frame.render_widget(line.unwrap_or(self.highlighted_main_value(4)), page.heading);
            return;
        }
        render_heading(frame, page, self.title.clone(), self.secondary_value_line(DIGIT_LIMITS[0]));
        let gain =
            if self.points_gained > 0 { format!("+{}", self.points_gained) } else { String::new() };
        let gain = Line::styled(gain, palette.muted_style());
        let (label, value) = self.main_value.label_and_value(DIGIT_LIMITS[0], self.texts);
        let first_row = if page.score.height == 1 {
            self.highlighted_main_value(DIGIT_LIMITS[0])
        } else {
            palette.large_number_label(label, &value)
        };
        let with_gain = justify_line(&[first_row.clone(), gain], width);
        frame.render_widget(with_gain.unwrap_or(first_row), page.score);
        let digits = Rect { y: page.score.y + 1, height: page.score.height - 1, ..page.score };
        let number = LargeNumber { text: &value, digit_color: self.digit_color, palette };
        frame.render_stateful_widget(number, digits, overlay);
    }

    /// Formats the main value as highlighted text, for layouts with no room for large digits.
    fn highlighted_main_value(&self, digits: usize) -> Line<'static> {
        let (label, value) = self.main_value.label_and_value(digits, self.texts);
        Span::styled(format!(" {label} {value} "), self.palette.selected_style()).into()
    }

    fn secondary_value_line(&self, digits: usize) -> Line<'static> {
        let parts =
            self.secondary_value.as_ref().map(|figure| figure.label_and_value(digits, self.texts));
        parts
            .map(|(label, value)| self.palette.labeled_value_line(label, value))
            .unwrap_or_default()
    }
}

/// Draws the panel's heading. If both parts do not fit on one line, `right` goes below `left`, or
/// is omitted if there is no second row.
pub fn render_heading(
    frame: &mut Frame,
    page: &BoardPageLayout,
    left: Line<'static>,
    right: Line<'static>,
) {
    let lines = justify_or_stack_pair([left, right], page.heading.width);
    frame.render_widget(Text::from(lines), page.heading);
}

/// Draws the step count and the largest tile at the bottom of the panel.
pub fn render_steps_and_max_tile(
    frame: &mut Frame,
    page: &BoardPageLayout,
    (steps, max_tile): (u64, Tile),
    texts: &Texts,
    palette: &Palette,
) {
    let area = page.steps_and_max_tile;
    let pair = |digits| {
        [
            palette.labeled_value_line(texts.get("game-steps"), abbreviate_number(steps, digits)),
            palette.labeled_value_line(texts.get("game-max-tile"), tile_label(max_tile, digits)),
        ]
    };
    let candidates = DIGIT_LIMITS.map(|digits| justify_or_stack_pair(pair(digits), area.width));
    let fitting = candidates.iter().find(|lines| lines.len() <= area.height.into());
    let lines = fitting.unwrap_or(&candidates[2]);
    for (line, row) in lines.iter().rev().zip(area.rows().rev()) {
        frame.render_widget(line, row);
    }
}
