//! Renders one frame: the theme's background, the current screen and its footer.

use ratatui::Frame;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;

use super::PendingRequest;
use super::{App, Notice};

use crate::text::{tr, wrap_to_width};
use crate::theme::TileStyle;
use crate::widgets::{
    AsciiOnlyFilter, Banner, Footer, FooterAreas, Overlay, RightToLeftFilter, WholeCellBarFilter,
    render_centered_lines,
};

impl App {
    /// Draws the app without changing its state, and returns the frame's clickable areas and
    /// pictures. Works at any window size, including 0x0.
    pub fn render(&self, frame: &mut Frame) -> Overlay {
        let (area, texts, palette) = (frame.area(), self.cx.prefs.texts(), self.cx.prefs.palette());
        // Painting every cell is what lets a theme work on light and dark terminals alike.
        frame.buffer_mut().set_style(area, Style::new().fg(palette.text).bg(palette.background));
        let mut overlay = Overlay::default();
        if let Some(needed) = self.required_size_if_too_small() {
            self.render_too_small(frame, needed);
        } else {
            let rows = self.screen.render(frame, &self.cx, &mut overlay);
            if let Some(notice) = self.cx.outbox.notice() {
                self.render_notice(frame, notice, rows);
            } else if let Some(PendingRequest::Paste(..)) = self.pending_request {
                let banner = Banner {
                    text: &texts.get("list-loading"),
                    style: palette.selected_style(),
                    palette,
                };
                frame.render_widget(banner, rows.notice);
            } else if let Some(blocked) =
                self.cx.outbox.blocked_move().filter(|blocked| blocked.needs_message())
            {
                let text = &tr!(
                    texts,
                    "line-blocked",
                    direction = texts.capitalized_direction(blocked.direction)
                );
                frame.render_widget(Banner { text, style: Style::new(), palette }, rows.notice);
            }
            let footer = Footer { bindings: &self.bindings(), texts, palette };
            frame.render_stateful_widget(footer, rows.keys, &mut overlay);
        }
        frame.render_widget(RightToLeftFilter, area);
        if palette.is_ascii {
            frame.render_widget(AsciiOnlyFilter, area);
        } else if palette.tile_style == TileStyle::Text && !palette.is_colorless() {
            frame.render_widget(WholeCellBarFilter, area);
        }
        overlay
    }

    /// Draws a notice as a banner. A paste error may wrap onto the rows above, to be read in full.
    fn render_notice(&self, frame: &mut Frame, notice: &Notice, rows: FooterAreas) {
        let (message, palette) = (notice.message(self.cx.prefs.texts()), self.cx.prefs.palette());
        let (lines, area) = match notice {
            Notice::BadPaste(_) => {
                let width = rows.long_notice.width.saturating_sub(2);
                (wrap_to_width(&message, width.into()).collect(), rows.long_notice)
            }
            _ => (vec![message.as_str()], rows.notice),
        };
        let first_row = usize::from(area.height).saturating_sub(lines.len());
        for (text, row) in lines.iter().zip(area.rows().skip(first_row)) {
            let banner = Banner { text, style: palette.banner_style(palette.danger), palette };
            frame.render_widget(banner, row);
        }
    }

    fn render_too_small(&self, frame: &mut Frame, needed: Size) {
        let (area, texts, palette) = (frame.area(), self.cx.prefs.texts(), self.cx.prefs.palette());
        let [quit, ..] = self.cx.prefs.global_bindings();
        let key = quit.key_name_groups().into_iter().next().unwrap_or_default();
        let mut lines = vec![
            Line::styled(texts.get("window-too-small"), palette.bold_accent_style()),
            Line::from(tr!(texts, "window-needed", size = needed)),
            Line::styled(
                tr!(texts, "window-now", size = self.cx.window_size),
                palette.muted_style(),
            ),
            Line::from(format!("{key} {}", texts.get(quit.label))),
        ];
        if area.height == 1 {
            lines.remove(0);
        }
        render_centered_lines(frame, area, lines);
    }
}
