//! The rows above a list: its tabs, and the options that choose what it shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Tabs, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Overlay, centered_rect};
use crate::controls::Action;
use crate::theme::Palette;

/// A row of clickable tabs, which scrolls when they do not all fit.
pub struct TabRow<'a> {
    pub titles: Vec<String>,
    pub selected: usize,
    pub palette: &'a Palette,
}

impl StatefulWidget for TabRow<'_> {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let titles: Vec<_> = self.titles.iter().map(|title| format!(" {title} ")).collect();
        let widths: Vec<_> = titles.iter().map(|title| title.width() as u16).collect();
        let total = |widths: &[u16]| widths.iter().map(|width| width + 1).sum::<u16>().max(1) - 1;
        let mut shown = 0..titles.len();
        // If the tabs do not all fit, reserve a column at each end for a scroll arrow.
        let room =
            if total(&widths) > area.width { area.width.saturating_sub(2) } else { area.width };
        while shown.len() > 1 && total(&widths[shown.clone()]) > room {
            // Hide a tab at the end that is farther from the selected tab.
            if 2 * self.selected >= shown.start + shown.end {
                shown.start += 1
            } else {
                shown.end -= 1
            }
        }
        let widths = &widths[shown.clone()];
        let (row, area) = (area, centered_rect(area, total(widths), 1));
        Tabs::new(titles[shown.clone()].to_vec())
            .select(self.selected.checked_sub(shown.start))
            .padding("", "")
            .divider(" ")
            .style(self.palette.muted_style())
            .highlight_style(self.palette.selected_style())
            .render(area, buf);
        let [left, _, right] = row.layout(&Layout::horizontal([Length(1), Fill(1), Length(1)]));
        let before = shown.start.checked_sub(1).map(|nth| ("‹", left, nth));
        let after = (shown.end < titles.len()).then_some(("›", right, shown.end));
        for (arrow, place, nth) in before.into_iter().chain(after) {
            Line::styled(arrow, self.palette.muted_style()).render(place, buf);
            overlay.add_click_target(place, &[Action::ClickTab(nth)]);
        }
        let places = area.layout_vec(&Layout::horizontal(widths.iter().copied()).spacing(1));
        for (nth, place) in shown.zip(places) {
            overlay.add_click_target(place, &[Action::ClickTab(nth)]);
        }
    }
}

/// A clickable setting above a list, such as a filter. `actions` holds the actions for a click on
/// the left half and on the right half of its text.
pub struct ClickableOption {
    pub line: Line<'static>,
    pub actions: [Action; 2],
}

pub struct ClickableOptionRow(pub Vec<ClickableOption>);

impl StatefulWidget for ClickableOptionRow {
    type State = Overlay;

    fn render(self, area: Rect, buf: &mut Buffer, overlay: &mut Overlay) {
        let options = self.0;
        let widths = options.iter().map(|option| option.line.width() as u16);
        let layout = Layout::horizontal(widths)
            .spacing(if area.width >= 60 { 3 } else { 1 })
            .flex(Flex::Center);
        for (option, place) in options.iter().zip(area.layout_vec(&layout)) {
            (&option.line).render(place, buf);
            overlay.add_click_target(place, &option.actions[1..]);
            overlay
                .add_click_target(Rect { width: place.width / 2, ..place }, &option.actions[..1]);
        }
    }
}
