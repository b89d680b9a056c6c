//! Shows the current round's rank in the high scores, and the points needed for the next rank.

use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use crate::app::Context;
use crate::app::screens::panel::{Panel, Priority};
use crate::text::tr;

/// Adds the rank and a progress bar to the panel. Adds nothing for a practice round, or if there is
/// no other round to compare with.
pub fn add_rank_to_panel(panel: &mut Panel, cx: &Context) {
    let Context { texts, palette, .. } = cx;
    let (round, score) = (cx.current.round(), cx.current.round().score());
    if round.kind().is_practice() || cx.scores.is_loading() {
        return;
    }
    // In a tie, the earlier round ranks higher. The table may hold an outdated row for the current
    // round, which must be skipped.
    let table = cx.scores.table(round.game.setup().size());
    let (above, below) = table.split_at(table.partition_point(|other| other.score >= score));
    let is_other = |row: &&_| !cx.current.is(row);
    let rank = 1 + above.iter().filter(is_other).count();
    let [next, passed] = [above.iter().rfind(is_other), below.iter().find(is_other)]
        .map(|row| row.map(|row| row.score));

    let title = if cx.score_to_beat().is_some_and(|best| score > best) {
        Line::styled(texts.get("game-new-best"), palette.bold_style())
    } else {
        palette.emphasize_value(&tr!(texts, "game-rank", rank = rank), rank, Style::new().bold())
    };
    let (gap, share) = match (next, passed) {
        (Some(next), passed) => {
            let (points, floor) = ((next - score).max(1), passed.unwrap_or(0));
            let words = tr!(texts, "game-to-rank", points = points, rank = rank - 1);
            let share = (score - floor) as f32 / (next - floor).max(1) as f32;
            (palette.emphasize_value(&words, points, Style::new()), share)
        }
        (None, Some(passed)) => {
            (Line::styled(format!("+{}", score - passed), palette.quiet()), 1.0)
        }
        (None, None) => return,
    };
    let mut lines = panel.pair(title, gap);
    if !panel.is_compact() {
        lines.push(progress_bar_line(share, panel.width(), cx));
    }
    panel.add(Priority::Useful, lines);
}

fn progress_bar_line(share: f32, width: u16, cx: &Context) -> Line<'static> {
    let done = (share * f32::from(width)) as usize;
    let rest = usize::from(width).saturating_sub(done);
    let track = match cx.palette.supports_half_row_tiles() {
        true => Span::styled("━".repeat(rest), cx.palette.empty),
        false => "─".repeat(rest).set_style(cx.palette.quiet()),
    };
    Line::from(vec![Span::styled("━".repeat(done), cx.palette.accent), track])
}
