//! Shows the next score worth chasing: the player's average, the top ten, and then their best.

use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use crate::app::screens::panel::{Panel, Priority};
use crate::app::{Context, Preferences};
use crate::rounds::mean_score;
use crate::text::tr;

const TOP_RANKS: usize = 10;

/// Adds the chase and a progress bar to the panel. Adds nothing for a practice round, or if there is
/// no other round to compare with.
pub fn add_chase_to_panel(panel: &mut Panel, cx: &Context) {
    let (texts, palette) = cx.prefs.look();
    let (size, score) = (cx.current.setup().size(), cx.current.round().score());
    let Some(scores) = cx.records.all_scores().filter(|_| !cx.current.kind().is_practice()) else {
        return;
    };
    // The table may hold an outdated row for the current round.
    let is_other = |row: &&_| !cx.current.is_same_round(row);
    let top = Vec::from_iter(scores.high_scores(size).iter().filter(is_other).take(TOP_RANKS));
    let Some(best) = cx.standing().score_to_beat() else { return };
    let goals = [
        (Some(best), "game-to-best"),
        (top.get(TOP_RANKS - 1).map(|tenth| tenth.score), "game-to-top"),
        (mean_score(cx.standing().results().high_scores(size).filter(is_other)), "game-to-average"),
    ];
    let goals = goals.into_iter().filter_map(|(goal, id)| Some((goal?, id)));
    let passed = goals.clone().map(|(goal, _)| goal).filter(|&goal| goal < score).max();
    let next =
        goals.filter(|&(goal, _)| (score..=best).contains(&goal)).min_by_key(|&(goal, _)| goal);

    // An equal score ranks above this round, since it came first.
    let rank = 1 + top.iter().filter(|other| other.score >= score).count();
    let (mut lines, progress) = match next {
        Some((goal, id)) => {
            let (points, floor) = ((goal - score).max(1), passed.unwrap_or(0));
            let gap =
                palette.emphasize_value(&tr!(texts, id, points = points), points, Style::new());
            let title = palette.emphasize_value(
                &tr!(texts, "game-rank", rank = rank),
                rank,
                Style::new().bold(),
            );
            let lines = if passed.is_some() && rank <= TOP_RANKS {
                panel.justify_or_stack(title, gap)
            } else {
                vec![gap]
            };
            (lines, (score - floor) as f32 / (goal - floor).max(1) as f32)
        }
        None => {
            let title = Line::styled(texts.get("game-new-best"), palette.bold_accent_style());
            let lead = Line::styled(format!("+{}", score - best), palette.muted_style());
            (panel.justify_or_stack(title, lead), 1.0)
        }
    };
    if !panel.is_compact() {
        lines.push(progress_bar_line(progress, panel.width(), &cx.prefs));
    }
    panel.add_lines(Priority::Useful, lines);
}

fn progress_bar_line(progress: f32, width: u16, prefs: &Preferences) -> Line<'static> {
    let done = (progress * f32::from(width)) as usize;
    let rest = usize::from(width).saturating_sub(done);
    let track = match prefs.palette().supports_half_row_tiles() {
        true => Span::styled("━".repeat(rest), prefs.palette().empty_cell),
        false => "─".repeat(rest).set_style(prefs.palette().muted_style()),
    };
    Line::from(vec![Span::styled("━".repeat(done), prefs.palette().accent), track])
}
