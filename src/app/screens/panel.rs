//! The text area in the panel beside the board. It stacks sections of text, and drops the least
//! important ones if they do not all fit.

use std::ops::RangeInclusive;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Styled, Stylize};
use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use crate::app::Preferences;

use crate::controls::{Action, Binding};
use crate::text::{capitalized, join_with_dots_to_fit};
use crate::widgets::{Button, ButtonPair, Overlay, justify_or_stack_pair, wrapped_lines};

/// A panel of this height or less is compact, and screens put only the essentials in it.
const MAX_COMPACT_HEIGHT: u16 = 4;

/// The priority of a section. When space is short, `Extra` sections are dropped first, then
/// `Useful` ones.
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
    click_actions: Vec<Action>,
    /// How many rows a free area can use, or 0 for text.
    max_free_rows: usize,
}

/// The two buttons that answer a question, and the index of the one that Enter chooses.
type AnswerButtons = ([Button; 2], Option<usize>);

pub struct Panel<'a> {
    area: Rect,
    prefs: &'a Preferences,
    sections: Vec<PanelSection>,
    /// Whether `add_banner` has added a coloured headline bar. If so, a question with buttons is
    /// drawn at the bottom of the panel.
    has_banner: bool,

    /// The buttons to draw below the last section.
    answer_buttons: Option<AnswerButtons>,
}

impl<'a> Panel<'a> {
    pub fn new(area: Rect, prefs: &'a Preferences) -> Self {
        Self { area, prefs, sections: Vec::new(), has_banner: false, answer_buttons: None }
    }

    pub fn width(&self) -> u16 {
        self.area.width
    }

    pub fn height(&self) -> u16 {
        self.area.height
    }

    pub fn is_compact(&self) -> bool {
        self.area.height <= MAX_COMPACT_HEIGHT
    }

    /// Returns whether the panel is too short for both a list and a few sentences.
    pub fn is_short(&self) -> bool {
        self.area.height < 10
    }

    /// Returns whether all the sections fit, with a blank row between them.
    pub fn all_sections_fit(&self) -> bool {
        self.needed_height(1) <= self.area.height.into()
    }

    pub fn add_lines(&mut self, priority: Priority, lines: Vec<Line<'static>>) {
        self.add_clickable(priority, lines, Vec::new());
    }

    pub fn add_clickable(
        &mut self,
        priority: Priority,
        lines: Vec<Line<'static>>,
        click_actions: Vec<Action>,
    ) {
        if !lines.is_empty() {
            self.sections.push(PanelSection { priority, lines, click_actions, max_free_rows: 0 });
        }
    }

    pub fn capitalize_and_wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrapped_lines(&capitalized(text), self.width(), style)
    }

    /// Aligns `left` and `right` to the two ends of a row, or stacks them if they do not fit.
    pub fn justify_or_stack(
        &self,
        left: Line<'static>,
        right: Line<'static>,
    ) -> Vec<Line<'static>> {
        justify_or_stack_pair([left, right], self.width())
    }

    pub fn add_text(&mut self, priority: Priority, text: &str, style: Style) {
        self.add_lines(priority, self.capitalize_and_wrap(text, style));
    }

    /// Adds short notes separated by ` · `, with as many on each row as fit.
    pub fn add_notes(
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
        self.add_lines(
            priority,
            rows.iter().flat_map(|row| wrapped_lines(row, self.width(), style)).collect(),
        );
    }

    /// Adds a solid bar of colour that holds as many of the phrases as fit.
    pub fn add_banner(&mut self, phrases: impl IntoIterator<Item = String>, color: Color) {
        self.has_banner = true;
        let text = join_with_dots_to_fit(phrases, self.width());
        let free = usize::from(self.width()).saturating_sub(text.width());
        let padded = [" ".repeat(free / 2), text, " ".repeat(free.div_ceil(2))].concat();
        self.add_lines(
            Priority::Required,
            vec![padded.set_style(self.prefs.palette().banner_style(color)).into()],
        );
    }

    /// Adds a headline with a sentence below it. A compact panel joins them into one paragraph.
    pub fn add_with_headline(
        &mut self,
        priority: Priority,
        [headline, text]: [&str; 2],
        style: Style,
    ) {
        if !self.is_compact() {
            self.add_lines(
                priority,
                [
                    self.capitalize_and_wrap(headline, style),
                    self.capitalize_and_wrap(text, Style::new()),
                ]
                .concat(),
            );
        } else if text.is_empty() || headline.ends_with(['!', '?', '！', '？']) {
            self.add_text(priority, format!("{headline} {text}").trim_end(), style);
        } else {
            self.add_text(priority, &self.prefs.texts().prefix_with_label(headline, text), style);
        }
    }

    /// Adds a question, with buttons unless the panel is compact. It must be the last section.
    pub fn add_question(&mut self, question: &str, buttons: [Button; 2], selected: Option<usize>) {
        // Colour the question only if the panel has no coloured banner that it would compete with.
        let style = if self.has_banner {
            Style::new().bold()
        } else {
            self.prefs.palette().bold_accent_style()
        };
        self.add_text(Priority::Required, question, style);
        self.answer_buttons = (!self.is_compact()).then_some((buttons, selected));
    }

    /// Adds a section that the caller draws. It grows from `rows.start()` into the rows left over.
    pub fn add_free_area(&mut self, priority: Priority, rows: RangeInclusive<usize>) {
        let lines = vec![Line::default(); *rows.start()];
        self.sections.push(PanelSection {
            priority,
            lines,
            click_actions: Vec::new(),
            max_free_rows: *rows.end(),
        });
    }

    /// Makes a click on the last section do `action`.
    pub fn on_click(&mut self, action: Action) {
        if let Some(section) = self.sections.last_mut() {
            section.click_actions = vec![action; section.lines.len()];
        }
    }

    /// Adds a key and its label, such as `P play with the tutor`, for a key that the footer omits.
    pub fn add_key_hint(&mut self, priority: Priority, binding: &Binding) {
        let ((texts, palette), keys) = (self.prefs.look(), binding.key_name_groups());
        let Some(key) = keys.into_iter().next() else { return };
        let label = format!(" {}", texts.get(binding.label)).set_style(palette.muted_style());
        self.add_clickable(
            priority,
            vec![Line::from(vec![key.bold(), label])],
            Vec::from_iter(binding.sole_action()),
        );
    }

    /// Draws the panel, and returns the free area if there is one and it fits.
    pub fn render(mut self, frame: &mut Frame, overlay: &mut Overlay) -> Option<Rect> {
        let height = usize::from(self.area.height);
        self.drop_until_fits(Priority::Extra, usize::from(!self.is_compact()));
        self.drop_until_fits(Priority::Useful, 0);
        let gap = usize::from(self.all_sections_fit() && !self.is_compact());
        let mut spare = height.saturating_sub(self.needed_height(gap));
        for free in self.sections.iter_mut().filter(|section| section.max_free_rows > 0) {
            free.lines.resize(free.max_free_rows.min(free.lines.len() + spare), Line::default());
        }
        let mut free_area = None;
        // The first spare row goes above the buttons. If there is a banner, the remaining spare
        // rows push the question to the bottom.
        let above_answers = usize::from(self.answer_buttons.is_some() && spare > 0);
        spare -= above_answers;

        let is_truncated = self.needed_height(gap) > height && self.answer_buttons.is_none();
        let is_question_at_bottom = self.has_banner && self.answer_buttons.is_some();
        let (mut rows, count) = (self.area.rows(), self.sections.len());
        for (nth, section) in self.sections.into_iter().enumerate() {
            let pushed = if is_question_at_bottom && nth + 1 == count { spare } else { 0 };
            let blank = if nth == 0 { 0 } else { gap + pushed };
            let mut clicks = section.click_actions.into_iter();
            for (line, row) in section.lines.into_iter().zip(rows.by_ref().skip(blank)) {
                if section.max_free_rows > 0 {
                    free_area = Some(row.union(free_area.unwrap_or(row)));
                }
                frame.render_widget(Text::from(line), row);
                overlay.add_click_target(row, clicks.next().as_slice());
            }
        }
        if is_truncated && let Some(last_row) = self.area.rows().next_back() {
            frame.render_widget(Line::from("…").right_aligned(), last_row);
        }
        if let Some(((pair, selected), row)) = self.answer_buttons.zip(rows.nth(above_answers)) {
            let buttons = ButtonPair { pair, selected, palette: self.prefs.palette() };
            frame.render_stateful_widget(buttons, row, overlay);
        }
        free_area
    }

    /// Returns the height that the panel needs with `gap` blank rows between its sections.
    fn needed_height(&self, gap: usize) -> usize {
        let section_rows: usize =
            self.sections.iter().map(|section| section.lines.len() + gap).sum();
        section_rows.saturating_sub(gap) + usize::from(self.answer_buttons.is_some())
    }

    /// Drops sections of the given priority, starting from the bottom, until the rest fit.
    fn drop_until_fits(&mut self, priority: Priority, gap: usize) {
        while self.needed_height(gap) > self.area.height.into()
            && let Some(last) =
                self.sections.iter().rposition(|section| section.priority == priority)
        {
            self.sections.remove(last);
        }
    }
}
