//! Shows a stop, in the panel beside the board or as text for the line mode.

use ratatui::style::Style;

use crate::app::Preferences;
use crate::app::screens::panel::{Panel, Priority};
use crate::coach::Stop;
use crate::text::speech::describe_cells;
use crate::text::{Texts, tr};

pub fn add_to_panel(panel: &mut Panel, Stop { mistake, .. }: &Stop, prefs: &Preferences) {
    let ((texts, palette), direction) = (prefs.look(), mistake.played.direction);
    let (wait, drawback) = (texts.get("tutor-wait"), mistake.describe_drawback(texts));
    let headline = format!("{} {}", texts.capitalized_direction(direction), direction.arrow());
    let (style, muted) = (Style::new().fg(palette.danger).bold(), palette.muted_style());
    if panel.is_compact() {
        panel.add_with_headline(
            Priority::Required,
            [&format!("{wait} · {headline}"), &drawback],
            style,
        );
        return panel.add_text(
            Priority::Useful,
            &tr!(texts, "tutor-again", key = direction.arrow()),
            muted,
        );
    }
    panel.add_banner([wait], palette.danger);
    panel.add_with_headline(Priority::Required, [&headline, &drawback], style);
    panel.add_text(Priority::Useful, &tr!(texts, "tutor-choice", key = direction.arrow()), muted);
    if let Some(fall) = mistake.chance_drop_text(texts) {
        panel.add_text(Priority::Extra, &fall, muted);
    }
}

pub fn line_mode_text(Stop { mistake, cells, .. }: &Stop, texts: &Texts) -> Vec<String> {
    let direction = mistake.played.direction;
    let reason = texts.prefix_with_direction(direction, &mistake.describe_drawback(texts));
    let mut lines = vec![texts.join_sentences([texts.get("tutor-wait"), reason])];
    lines.extend(describe_cells(&mistake.advice.board, cells, texts));
    lines.push(tr!(texts, "tutor-choice-typed", direction = direction.name()));
    lines
}
