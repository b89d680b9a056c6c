//! One frame: the theme's background, the screen in view, and its footer.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::Awaited;
use super::{App, Notice};

use crate::text::{tr, wrapped};
use crate::widgets::{AsciiOnly, Banner, Footer, Overlay, centered_lines};

impl App {
    /// Changes nothing, and works at any size, 0x0 included.
    pub fn render(&self, frame: &mut Frame) -> Overlay {
        let (area, texts, palette) = (frame.area(), &self.cx.texts, &self.cx.palette);
        // Painting every cell is what lets a theme work on light and dark terminals alike.
        frame.buffer_mut().set_style(area, Style::new().fg(palette.text).bg(palette.background));
        let mut overlay = Overlay::default();
        if let Some(needed) = self.needed_window() {
            self.render_too_small(frame, needed);
        } else {
            let rows = self.screen.render(frame, &self.cx, &mut overlay);
            if let Some(notice) = self.cx.notices.current() {
                self.render_notice(frame, notice, rows.notice);
            } else if let Some(Awaited::Paste { .. }) = self.awaited {
                let banner = Banner {
                    text: &texts.get("list-loading"),
                    style: palette.selected(),
                    least_width: 0,
                };
                frame.render_widget(banner, rows.notice);
            } else if let Some(blocked) = self.cx.blocked.filter(|blocked| blocked.needs_words()) {
                let text = &tr!(texts, "line-blocked", way = texts.way_first(blocked.wall));
                frame.render_widget(
                    Banner { text, style: Style::new(), least_width: 0 },
                    rows.notice,
                );
            }
            let footer = Footer { bindings: &self.bindings(), texts, palette };
            frame.render_stateful_widget(footer, rows.keys, &mut overlay);
        }
        if palette.is_ascii {
            frame.render_widget(AsciiOnly, area);
        }
        overlay
    }

    /// The trouble with a paste is worth reading in full, so it may take the rows above too.
    fn render_notice(&self, frame: &mut Frame, notice: &Notice, row: Rect) {
        let (message, palette) = (notice.message(&self.cx.texts), &self.cx.palette);
        let lines = match notice {
            Notice::BadPaste(_) => wrapped(&message, row.width.saturating_sub(2).into()).collect(),
            _ => vec![message.as_str()],
        };
        for (text, y) in lines.iter().rev().zip((frame.area().y..row.bottom()).rev()) {
            let banner = Banner { text, style: palette.banner(palette.danger), least_width: 0 };
            frame.render_widget(banner, Rect { y, height: 1, ..row });
        }
    }

    fn render_too_small(&self, frame: &mut Frame, needed: Size) {
        let (area, texts, palette) = (frame.area(), &self.cx.texts, &self.cx.palette);
        let [quit, ..] = self.cx.bindings_everywhere();
        let key = quit.key_sets().into_iter().next().unwrap_or_default();
        let mut lines = vec![
            Line::styled(texts.get("window-too-small"), palette.strong()),
            Line::from(tr!(texts, "window-needed", size = needed)),
            Line::styled(tr!(texts, "window-now", size = self.cx.window), palette.quiet()),
            Line::from(format!("{key} {}", texts.get(quit.label))),
        ];
        if area.height == 1 {
            lines.remove(0);
        }
        centered_lines(frame, area, lines);
    }
}
