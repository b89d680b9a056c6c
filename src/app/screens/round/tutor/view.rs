//! Shows a stop, in the panel beside the board or as text for the line mode.

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use crate::app::Preferences;
use crate::app::screens::panel::{Panel, Priority};
use crate::coach::Stop;
use crate::text::speech::describe_cells;
use crate::text::{Texts, format_percent, tr};

pub fn add_to_panel(panel: &mut Panel, Stop { mistake, .. }: &Stop, prefs: &Preferences) {
    let ((texts, palette), direction) = (prefs.look(), mistake.played.direction);
    let (wait, drawback) = (texts.get("tutor-wait"), mistake.describe_drawback(texts));
    let headline = format!("{} {}", texts.capitalized_direction(direction), direction.arrow());
    if panel.is_compact() {
        let style = Style::new().fg(palette.danger).bold();
        return panel.add_with_headline(
            Priority::Required,
            [&format!("{wait} · {headline}"), &drawback],
            style,
        );
    }
    panel.add_banner([wait], palette.danger);
    let chances = mistake.best.chance.zip(mistake.played.chance).filter(|_| mistake.is_costly());
    let fall = chances.map_or(String::new(), |(best, played)| {
        format!("  {}% → {}%", format_percent(best), format_percent(played))
    });
    let heading =
        Line::from(vec![headline.fg(palette.danger).bold(), fall.set_style(palette.muted_style())]);
    let sentence = panel.capitalize_and_wrap(&drawback, Style::new());
    panel.add_lines(Priority::Required, [vec![heading], sentence].concat());
    let choice = tr!(texts, "tutor-choice", key = direction.arrow());
    panel.add_text(Priority::Useful, &choice, palette.muted_style());
}

pub fn line_mode_text(Stop { mistake, cells, .. }: &Stop, texts: &Texts) -> Vec<String> {
    let direction = mistake.played.direction;
    let reason = texts.prefix_with_direction(direction, &mistake.describe_drawback(texts));
    let mut lines = vec![texts.join_sentences([texts.get("tutor-wait"), reason])];
    lines.extend(describe_cells(&mistake.advice.board, cells, texts));
    lines.push(tr!(texts, "tutor-choice-typed", direction = direction.name()));
    lines
}
