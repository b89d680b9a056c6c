//! Words that go with a board, in one place: beside the board, or else in the rows below it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Text};

use crate::app::Context;
use crate::coach::{Explanation, Variation};
use crate::text::{capitalized, dotted};
use crate::widgets::{BoardPage, centered, wrapped_lines};

/// How readily a part is left out where there is no room for all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Vital,
    Useful,
    Extra,
}

pub struct Remark {
    area: Rect,
    is_beside: bool,
    parts: Vec<(Need, Vec<Line<'static>>)>,
}

impl Remark {
    /// Beside the board if there is a panel.
    pub fn new(page: &BoardPage) -> Self {
        Self::placed(page.panel, page.below)
    }

    /// The same, on a screen that leaves the figures' row free.
    pub fn without_figures(page: &BoardPage) -> Self {
        Self::placed(page.panel, page.figures.union(page.below))
    }

    /// Below the board if it has this many rows there.
    pub fn brief(page: &BoardPage, rows: u16) -> Self {
        Self::placed(page.panel.filter(|_| page.below.height < rows), page.below)
    }

    pub fn placed(beside: Option<Rect>, below: Rect) -> Self {
        Self { area: beside.unwrap_or(below), is_beside: beside.is_some(), parts: Vec::new() }
    }

    pub fn is_beside(&self) -> bool {
        self.is_beside
    }

    /// A few short notes: one above the other, or as many as fit in a row.
    pub fn list(&mut self, notes: impl IntoIterator<Item = String>, style: Style) {
        let width = self.area.width;
        let notes = if self.is_beside { Vec::from_iter(notes) } else { vec![dotted(notes, width)] };
        let lines = notes.iter().flat_map(|note| wrapped_lines(note, width, style));
        self.parts.push((Need::Useful, lines.collect()));
    }

    pub fn say(&mut self, need: Need, text: &str, style: Style) {
        self.parts.push((need, wrapped_lines(&capitalized(text), self.area.width, style)));
    }

    /// A few bold words, and the sentence that they head. Below the board the two run on.
    pub fn headed(&mut self, need: Need, [headline, text]: [&str; 2], style: Style, cx: &Context) {
        if self.is_beside {
            let heading = wrapped_lines(headline, self.area.width, style);
            let text = wrapped_lines(&capitalized(text), self.area.width, Style::new());
            self.parts.push((need, [heading, text].concat()));
        } else if text.is_empty() || headline.ends_with(['!', '?', '！', '？']) {
            self.say(need, format!("{headline} {text}").trim_end(), style);
        } else {
            self.say(need, &cx.texts.labelled(headline, text), style);
        }
    }

    /// What to look for next time, and the line with the key that plays it.
    pub fn teach(&mut self, why: &Explanation, cx: &Context) {
        if let Some(reason) = &why.reason {
            self.say(Need::Extra, &reason.rule(&cx.texts), cx.palette.quiet());
        }
        if why.has_line() {
            self.offer_line(why.line.as_ref(), cx);
        }
    }

    /// The key that plays a line, after the arrows of this one.
    pub fn offer_line(&mut self, line: Option<&Variation>, cx: &Context) {
        let keys = cx.settings.keys.show_line().key_sets();
        let Some(key) = keys.first() else { return };
        let label = format!(" {}", cx.texts.get("key-show-line"));
        let offer = Line::from(vec![key.clone().bold(), label.set_style(cx.palette.quiet())]);
        let arrows = line.map(Variation::arrows).unwrap_or_default();
        let mut lines = wrapped_lines(&arrows, self.area.width, Style::new().fg(cx.palette.accent));
        match &mut lines[..] {
            [row] if !self.is_beside => row.extend([" · ".into()].into_iter().chain(offer)),
            _ => lines.push(offer),
        }
        self.parts.push((Need::Useful, lines));
    }

    pub fn render(mut self, frame: &mut Frame) {
        self.parts.retain(|part| !part.1.is_empty());
        let gap = usize::from(self.is_beside);
        let rows = |parts: &[(Need, Vec<Line>)]| {
            parts.iter().map(|part| part.1.len() + gap).sum::<usize>().saturating_sub(gap)
        };
        while rows(&self.parts) > self.area.height.into()
            && let Some(spared) = (1..self.parts.len()).max_by_key(|&nth| self.parts[nth].0)
        {
            self.parts.remove(spared);
        }
        let parts: Vec<_> = self.parts.into_iter().map(|part| part.1).collect();
        let text =
            Text::from(if self.is_beside { parts.join(&Line::default()) } else { parts.concat() });
        if self.is_beside {
            frame.render_widget(&text, centered(self.area, u16::MAX, text.height() as u16));
        } else {
            frame.render_widget(text.centered(), self.area);
        }
    }
}
