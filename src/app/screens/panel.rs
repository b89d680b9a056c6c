//! The text area in the panel beside the board. It stacks blocks of lines ("parts"), and drops the
//! least important parts if they do not all fit.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Styled, Stylize};
use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use crate::app::Context;
use crate::coach::{Explanation, Variation};
use crate::controls::Action;
use crate::text::{capitalized, join_with_dots};
use crate::widgets::{Button, Buttons, Overlay, justify_or_stack_pair, wrapped_lines};

/// A panel of this height or less is compact, and screens put only the essentials in it.
const COMPACT_ROWS: u16 = 4;

/// The priority of a part. When space is short, `Extra` parts are dropped first, then `Useful`
/// ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Required,
    Useful,
    Extra,
}

struct PanelSection {
    priority: Priority,
    lines: Vec<Line<'static>>,
    /// What a click on each line does.
    clicks: Vec<Action>,
}

/// The two buttons that answer a question, and the index of the one that Enter chooses.
type Answers = ([Button; 2], Option<usize>);

pub struct Panel<'a> {
    area: Rect,
    cx: &'a Context,
    parts: Vec<PanelSection>,
    /// Whether the panel has a banner, in which case a question is drawn at the bottom of the
    /// panel.
    has_banner: bool,
    shows_line_key: bool,
    /// The buttons to draw below the last part.
    answers: Option<Answers>,
}

impl<'a> Panel<'a> {
    pub fn new(area: Rect, cx: &'a Context) -> Self {
        Self {
            area,
            cx,
            parts: Vec::new(),
            has_banner: false,
            shows_line_key: false,
            answers: None,
        }
    }

    pub fn width(&self) -> u16 {
        self.area.width
    }

    pub fn is_compact(&self) -> bool {
        self.area.height <= COMPACT_ROWS
    }

    /// Returns whether the panel is too short for both a list and a few sentences.
    pub fn is_short(&self) -> bool {
        self.area.height < 10
    }

    /// Returns whether all the parts fit, with a blank row between them.
    pub fn fits(&self) -> bool {
        self.rows(1) <= self.area.height.into()
    }

    pub fn add(&mut self, priority: Priority, lines: Vec<Line<'static>>) {
        self.add_clickable(priority, lines, Vec::new());
    }

    pub fn add_clickable(
        &mut self,
        priority: Priority,
        lines: Vec<Line<'static>>,
        clicks: Vec<Action>,
    ) {
        if !lines.is_empty() {
            self.parts.push(PanelSection { priority, lines, clicks });
        }
    }

    pub fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrapped_lines(&capitalized(text), self.width(), style)
    }

    /// Aligns `left` and `right` to the two ends of a row, or stacks them if they do not fit.
    pub fn pair(&self, left: Line<'static>, right: Line<'static>) -> Vec<Line<'static>> {
        justify_or_stack_pair([left, right], self.width())
    }

    pub fn add_text(&mut self, priority: Priority, text: &str, style: Style) {
        self.add(priority, self.wrap(text, style));
    }

    /// Adds short notes separated by dots, with as many on each row as fit.
    pub fn list(
        &mut self,
        priority: Priority,
        notes: impl IntoIterator<Item = String>,
        style: Style,
    ) {
        let mut rows: Vec<String> = Vec::new();
        for note in notes {
            match rows
                .last_mut()
                .filter(|row| row.width() + 3 + note.width() <= self.width().into())
            {
                Some(row) => *row = format!("{row} · {note}"),
                None => rows.push(note),
            }
        }
        rows.truncate(if self.is_compact() { 1 } else { usize::MAX });
        self.add(
            priority,
            rows.iter().flat_map(|row| wrapped_lines(row, self.width(), style)).collect(),
        );
    }

    /// Adds a solid bar of colour that holds as many of the phrases as fit.
    pub fn banner(&mut self, phrases: impl IntoIterator<Item = String>, color: Color) {
        self.has_banner = true;
        let text = join_with_dots(phrases, self.width());
        let free = usize::from(self.width()).saturating_sub(text.width());
        let padded = [" ".repeat(free / 2), text, " ".repeat(free.div_ceil(2))].concat();
        self.add(Priority::Required, vec![padded.set_style(self.cx.palette.banner(color)).into()]);
    }

    /// Adds a headline with a sentence below it. A compact panel joins them into one paragraph.
    pub fn add_with_headline(
        &mut self,
        priority: Priority,
        [headline, text]: [&str; 2],
        style: Style,
    ) {
        if !self.is_compact() {
            self.add(
                priority,
                [self.wrap(headline, style), self.wrap(text, Style::new())].concat(),
            );
        } else if text.is_empty() || headline.ends_with(['!', '?', '！', '？']) {
            self.add_text(priority, format!("{headline} {text}").trim_end(), style);
        } else {
            self.add_text(priority, &self.cx.texts.prefix_with_label(headline, text), style);
        }
    }

    /// Adds a question, with buttons unless the panel is compact. This must be the last part added.
    pub fn ask(&mut self, question: &str, pair: [Button; 2], selected: Option<usize>) {
        // The question is highlighted only if there is no banner to compete with.
        let style =
            if self.has_banner { Style::new().bold() } else { self.cx.palette.bold_style() };
        self.add_text(Priority::Required, question, style);
        self.answers = (!self.is_compact()).then_some((pair, selected));
    }

    /// Adds the coach's rule for next time, and the variation with the key that plays it.
    pub fn add_explanation(&mut self, why: &Explanation) {
        if let Some(reason) = &why.reason {
            self.add_text(Priority::Extra, &reason.rule(&self.cx.texts), self.cx.palette.quiet());
        }
        if why.has_example_line() {
            self.add_variation_key_hint(why.line.as_ref());
        }
    }

    /// Adds the moves of `line` as arrows, followed by the key that plays the variation.
    pub fn add_variation_key_hint(&mut self, line: Option<&Variation>) {
        let Context { settings, texts, palette, .. } = self.cx;
        let Some(key) = settings.keys.show_variation_binding().key_sets().into_iter().next() else {
            return;
        };
        let label = format!(" {}", texts.get("key-show-line"));
        let offer = Line::from(vec![key.bold(), label.set_style(palette.quiet())]);
        let arrows = line.map(Variation::arrows).unwrap_or_default();
        let lines = self.pair(Line::styled(arrows, palette.accent), offer);
        self.add_clickable(Priority::Useful, lines, vec![Action::ShowLine; 2]);
        self.shows_line_key = true;
    }

    pub fn render(mut self, frame: &mut Frame, overlay: &mut Overlay) {
        let height = usize::from(self.area.height);
        self.drop_until_fits(Priority::Extra, usize::from(!self.is_compact()));
        self.drop_until_fits(Priority::Useful, 0);
        let gap = usize::from(self.fits() && !self.is_compact());
        let mut spare = height.saturating_sub(self.rows(gap));
        // The first spare row goes above the buttons. Below a banner, the others push the question
        // down.
        let above_answers = usize::from(self.answers.is_some() && spare > 0);
        spare -= above_answers;

        let is_cut = self.rows(gap) > height && self.answers.is_none();
        let is_question_at_bottom = self.has_banner && self.answers.is_some();
        let (mut rows, count) = (self.area.rows(), self.parts.len());
        for (nth, part) in self.parts.into_iter().enumerate() {
            let pushed = if is_question_at_bottom && nth + 1 == count { spare } else { 0 };
            let blank = if nth == 0 { 0 } else { gap + pushed };
            if part.clicks.contains(&Action::ShowLine) && self.shows_line_key {
                overlay
                    .button_keys
                    .extend(self.cx.settings.keys.show_variation_binding().key_sets());
            }
            let mut clicks = part.clicks.into_iter();
            for (line, row) in part.lines.into_iter().zip(rows.by_ref().skip(blank)) {
                frame.render_widget(Text::from(line), row);
                overlay.add_click_target(row, clicks.next().as_slice());
            }
        }
        if is_cut && let Some(last_row) = self.area.rows().next_back() {
            frame.render_widget(Line::from("…").right_aligned(), last_row);
        }
        if let Some(((pair, selected), row)) = self.answers.zip(rows.nth(above_answers)) {
            let buttons = Buttons { pair, selected, palette: &self.cx.palette };
            frame.render_stateful_widget(buttons, row, overlay);
        }
    }

    /// Returns the height that the panel needs with `gap` blank rows between its parts.
    fn rows(&self, gap: usize) -> usize {
        let parts: usize = self.parts.iter().map(|part| part.lines.len() + gap).sum();
        parts.saturating_sub(gap) + usize::from(self.answers.is_some())
    }

    /// Drops parts of the given priority, starting from the bottom, until the rest fit.
    fn drop_until_fits(&mut self, priority: Priority, gap: usize) {
        while self.rows(gap) > self.area.height.into()
            && let Some(last) = self.parts.iter().rposition(|part| part.priority == priority)
        {
            self.parts.remove(last);
        }
    }
}
