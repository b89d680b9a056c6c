//! Shows a hint on a board and in the panel beside it. The game, the replay and the editor share
//! this code.

use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::panel::{Panel, Priority};
use crate::app::Preferences;
use crate::coach::{Tip, Verdict};
use crate::text::speech::describe_cells;
use crate::text::tr;
use crate::widgets::board::BoardView;
use crate::widgets::wrapped_lines;

pub fn mark_on_board<'a>(view: BoardView<'a>, tip: &'a Tip, prefs: &Preferences) -> BoardView<'a> {
    view.with_highlighted_direction(tip.advice.best_direction())
        .with_marked_cells(&tip.cells, prefs.palette().accent)
}

pub fn add_to_panel(panel: &mut Panel, tip: &Tip, prefs: &Preferences) {
    let (texts, palette) = prefs.look();
    let (accent, muted) = (palette.bold_accent_style(), palette.muted_style());
    let Some(best) = tip.advice.best_direction() else {
        return panel.add_text(Priority::Required, &texts.get("tip-no-move"), accent);
    };
    let headline = format!("{} {}", texts.capitalized_direction(best), best.arrow());
    let reason = tip.reason_text(true, texts);
    if panel.is_compact() {
        panel.add_with_headline(Priority::Required, [&headline, &reason], accent);
    } else {
        let others = tip.alternatives_text(texts).map_or(String::new(), |text| format!("  {text}"));
        let heading =
            Line::from(vec![headline.clone().set_style(accent), others.clone().set_style(muted)]);
        let heading = match heading.width() <= panel.width().into() {
            true => vec![heading],
            false => [
                vec![Line::styled(headline, accent)],
                wrapped_lines(others.trim(), panel.width(), muted),
            ]
            .concat(),
        };
        panel.add_lines(
            Priority::Required,
            [heading, panel.capitalize_and_wrap(&reason, Style::new())].concat(),
        );
    }
    let has_blunder = tip.warnings.iter().any(|(rated, _)| rated.verdict == Verdict::Blunder);
    for warning in tip.warning_texts(texts) {
        panel.add_text(Priority::Useful, &warning, if has_blunder { Style::new() } else { muted });
    }
}

pub fn line_mode_text(tip: &Tip, prefs: &Preferences) -> Vec<String> {
    let texts = prefs.texts();
    let mut lines = vec![tr!(texts, "game-hint", direction = tip.describe(texts))];
    lines.extend(describe_cells(&tip.advice.board, &tip.cells, texts));
    lines
}
