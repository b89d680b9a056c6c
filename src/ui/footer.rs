//! The two last lines of every screen: the notice, and the main keys.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::layout::Cut;
use crate::app::{Action, Binding, Screen};
use crate::player::text::clipped;

impl Canvas<'_> {
    /// Returns whether there was a notice to show.
    pub fn notice(&mut self, row: Rect) -> bool {
        let Some(notice) = self.app.notices.current() else { return false };
        let message = notice.message(&self.app.look.texts);
        let message = match usize::from(row.width).checked_sub(Span::raw(&message).width()) {
            Some(2..) => format!(" {message} "),
            Some(_) => message,
            None => format!("{}...", clipped(&message, row.width.saturating_sub(3).into())),
        };
        self.center(row, Span::styled(message, self.palette.patch(self.palette.danger)));
        true
    }

    pub fn footer(&mut self, row: Rect) {
        let app = self.app;
        let mut bindings = app.bindings_of(&app.screen);
        let [help, quit, ..] = app.global_bindings();
        match app.screen {
            _ if app.screen.is_typing() => {}
            Screen::Menu(_) => bindings.push(help),
            Screen::Help { .. } => bindings.push(quit),
            _ => bindings.extend([quit, help]),
        }
        let shown = bindings.iter().filter(|binding| binding.in_footer);
        let mut items: Vec<_> =
            shown.map(|binding| (self.key_hint(binding), binding.sole_action())).collect();

        let width = |items: &[(Line, _)], gap: usize| {
            (items.iter().map(|item| item.0.width() + gap).sum::<usize>().saturating_sub(gap))
                as u16
        };
        // What does not fit goes from the end: the ways out last, and never Help, which lists the
        // rest.
        while width(&items, 2) > row.width && items.len() > 2 {
            let is_vital =
                |action| matches!(action, Some(Action::Help | Action::Back | Action::No));
            let spare = items.iter().rposition(|item| !is_vital(item.1)).filter(|&nth| nth > 0);
            items.remove(spare.unwrap_or(items.len() - 2));
        }
        let gap = if width(&items, 3) <= row.width { 3 } else { 2 };
        let mut rest = row.middle(width(&items, gap), 1);
        for (line, action) in items {
            let place = rest.cut_left((line.width() + gap) as u16);
            let covered = self.left(place, line);
            self.on_click(covered, action.as_slice());
        }
    }

    /// `U undo`
    pub fn key_hint(&self, binding: &Binding) -> Line<'static> {
        let keys = binding.key_sets().into_iter().next().unwrap_or_default();
        Line::from(vec![
            keys.bold(),
            Span::styled(format!(" {}", self.text(binding.label)), self.muted()),
        ])
    }
}
