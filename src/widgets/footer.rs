//! The last lines of every screen: a notice, and the main keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Overlay, centered_rect};
use crate::controls::{Action, Binding};
use crate::text::{Texts, clip_to_width};
use crate::theme::Palette;

/// The maximum number of keys in the footer. The help screen lists the rest.
const MAX_ENTRIES: usize = 9;
/// A footer with more entries than this omits the quit key.
const MAX_ENTRIES_WITH_QUIT: usize = 6;

/// The areas that a screen reserves for the app to draw notices and keys in.
#[derive(Clone, Copy, Debug, Default)]
pub struct FooterAreas {
    pub notice: Rect,
    /// The area for a notice of several lines. It may cover text, but never a board.
    pub long_notice: Rect,
    pub keys: Rect,
}

impl FooterAreas {
    /// Creates the areas for a screen with no board, where a long notice may cover `body`.
    pub fn without_board(body: Rect, notice: Rect, keys: Rect) -> Self {
        Self { notice, long_notice: body.union(notice), keys }
    }
}

pub struct Footer<'a> {
    pub bindings: &'a [Binding],
    pub texts: &'a Texts,
    pub palette: &'a Palette,
}

impl StatefulWidget for Footer<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let has_button = |binding: &Binding| {
            let key = binding.keys.first().map(|bound| bound.0.to_string());
            key.is_some_and(|key| overlay.button_keys.contains(&key))
        };
        let shown =
            self.bindings.iter().filter(|binding| binding.in_footer && !has_button(binding));
        let mut entries: Vec<_> = shown.map(|b| (self.key_hint_line(b), b.sole_action())).collect();
        if entries.len() > MAX_ENTRIES_WITH_QUIT {
            entries.retain(|entry| entry.1 != Some(Action::Quit));
        }
        let fits = |entries: &[(Line, _)], gap: usize| {
            let width: usize = entries.iter().map(|entry| entry.0.width() + gap).sum();
            width <= usize::from(area.width) + gap
        };
        // Drop key hints from the end until the rest fit. Keys such as Back and Cancel are dropped
        // last, and the help key stays.
        while (entries.len() > MAX_ENTRIES || !fits(&entries, 2)) && entries.len() > 1 {
            let is_vital = |action| {
                matches!(
                    action,
                    Some(
                        Action::Help
                            | Action::Back
                            | Action::No
                            | Action::Cancel
                            | Action::AskGiveUp
                    )
                )
            };
            let spare = entries.iter().rposition(|entry| !is_vital(entry.1)).filter(|&nth| nth > 0);
            entries.remove(spare.unwrap_or(entries.len() - 2));
        }
        let total =
            |gap: u16| entries.iter().map(|entry| entry.0.width() as u16 + gap).sum::<u16>();
        let gap = if total(3) < area.width { 3 } else { 2 };
        let mut place = centered_rect(area, total(gap).saturating_sub(gap), 1);
        for (line, action) in entries {
            place.width = line.width() as u16;
            line.render(place.intersection(area), buf);
            overlay.add_click_target(place, action.as_slice());
            place.x += place.width + gap;
        }
    }
}

impl Footer<'_> {
    /// Formats a key and its label, such as `U undo`.
    fn key_hint_line(&self, binding: &Binding) -> Line<'static> {
        let keys = binding.key_name_groups().into_iter().next().unwrap_or_default();
        let label = format!(" {}", self.texts.get(binding.label));
        Line::from(vec![keys.bold(), Span::styled(label, self.palette.muted_style())])
    }
}

/// One line of text on a solid background, which replaces the row's contents.
pub struct Banner<'a> {
    pub text: &'a str,
    pub style: Style,
    pub palette: &'a Palette,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let text = if self.text.width() <= area.width.into() {
            self.text.to_owned()
        } else {
            format!("{}...", clip_to_width(self.text, area.width.saturating_sub(3).into()))
        };
        Clear.render(area, buf);
        buf.set_style(area, Style::new().fg(self.palette.text).bg(self.palette.background));
        let text_area = centered_rect(area, text.width() as u16 + 2, 1);
        Line::styled(text, self.style).centered().render(text_area, buf);
    }
}
