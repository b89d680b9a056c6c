//! Shows the current round's rank in the high scores, and the points needed for the next rank.

use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use crate::app::screens::panel::{Panel, Priority};
use crate::app::{Context, Preferences};
use crate::text::tr;

/// Adds the rank and a progress bar to the panel. Adds nothing for a practice round, or if there is
/// no other round to compare with.
pub fn add_rank_to_panel(panel: &mut Panel, cx: &Context) {
    let (texts, palette) = cx.prefs.look();
    let (round, score) = (cx.current.round(), cx.current.round().score());
    let Some(scores) = cx.records.all_scores().filter(|_| !round.kind().is_practice()) else {
        return;
    };
    // Rounds with an equal score count as above this one, since they came first. The table may also
    // hold an outdated row for the current round, which `is_other` skips.
    let table = scores.high_scores(round.game.setup().size());
    let (above, below) = table.split_at(table.partition_point(|other| other.score >= score));
    let is_other = |row: &&_| !cx.current.is_same_round(row);
    let rank = 1 + above.iter().filter(is_other).count();
    let [next, passed] = [above.iter().rfind(is_other), below.iter().find(is_other)]
        .map(|row| row.map(|row| row.score));

    let title = if cx.standing().score_to_beat().is_some_and(|best| score > best) {
        Line::styled(texts.get("game-new-best"), palette.bold_accent_style())
    } else {
        palette.emphasize_value(&tr!(texts, "game-rank", rank = rank), rank, Style::new().bold())
    };
    let (gap, progress) = match (next, passed) {
        (Some(next), passed) => {
            let (points, floor) = ((next - score).max(1), passed.unwrap_or(0));
            let text = tr!(texts, "game-to-rank", points = points, rank = rank - 1);
            let progress = (score - floor) as f32 / (next - floor).max(1) as f32;
            (palette.emphasize_value(&text, points, Style::new()), progress)
        }
        (None, Some(passed)) => {
            (Line::styled(format!("+{}", score - passed), palette.muted_style()), 1.0)
        }
        (None, None) => return,
    };
    let mut lines = panel.justify_or_stack(title, gap);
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
