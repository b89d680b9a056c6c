//! A centred row of tabs that scrolls when they do not all fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};
use unicode_width::UnicodeWidthStr;

use super::centered;
use crate::controls::{Action, Clicks};
use crate::theme::Palette;

pub struct TabRow<'a> {
    pub titles: Vec<String>,
    pub selected: usize,
    pub palette: &'a Palette,
}

impl StatefulWidget for TabRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let titles: Vec<_> = self.titles.iter().map(|title| format!(" {title} ")).collect();
        let widths: Vec<_> = titles.iter().map(|title| title.width() as u16).collect();
        let total = |widths: &[u16]| widths.iter().map(|width| width + 1).sum::<u16>().max(1) - 1;
        let mut shown = 0..titles.len();
        while shown.len() > 1 && total(&widths[shown.clone()]) > area.width {
            // The end that is farther from the selected tab gives way.
            if 2 * self.selected >= shown.start + shown.end {
                shown.start += 1
            } else {
                shown.end -= 1
            }
        }
        let widths = &widths[shown.clone()];
        let area = centered(area, total(widths), 1);
        Tabs::new(titles[shown.clone()].to_vec())
            .select(self.selected.checked_sub(shown.start))
            .padding("", "")
            .divider(" ")
            .style(self.palette.quiet())
            .highlight_style(self.palette.selected())
            .render(area, buf);
        let places = area.layout_vec(&Layout::horizontal(widths.iter().copied()).spacing(1));
        shown.zip(places).for_each(|(nth, place)| clicks.add(place, &[Action::PickTab(nth)]));
    }
}
