//! A finished round's result: a verdict, a few remarks, and the nearby rows of the high scores.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::{milestone, sprint};
use crate::app::Context;
use crate::app::screens::daily::share_line;
use crate::app::screens::panel::{Panel, Priority};
use crate::controls::Action;
use crate::rounds::sprint::Split;
use crate::rounds::{RoundKind, Summary};
use crate::text::{
    abbreviate_number, clock_time, format_tenths, tile_label, tr, truncate_with_ellipsis,
};
use crate::widgets::{Button, Splits, spread};

const NAME_COLUMNS: usize = 10;

pub struct RoundResult<'a> {
    verdict: String,
    color: Color,
    /// The list that the round is ranked in, best first.
    table: Vec<&'a Summary>,
    /// The round's index in `table`. `None` for practice, and until the store has sent the list.
    place: Option<usize>,
    /// Whether `table` lists this result, rather than an earlier finish of the same round.
    is_listed: bool,
    remarks: Vec<String>,
    /// The time played, or `None` for a sprint, whose scoreboard already shows the time.
    time: Option<String>,
    splits: Vec<Split>,
}

impl<'a> RoundResult<'a> {
    pub fn of_current_round(cx: &'a Context) -> Self {
        let Context { current, texts, palette, .. } = cx;
        let (round, table) = (current.round(), cx.current_leaderboard());
        let place = table.iter().position(|row| current.is(row));
        let has_won = round.game.has_won();
        let mut result = Self {
            verdict: texts.get("game-over"),
            color: if has_won { palette.accent } else { palette.danger },
            table,
            place,
            is_listed: !round.kind().is_practice(),
            remarks: Vec::new(),
            time: None,
            splits: Vec::new(),
        };
        if round.kind() == RoundKind::Sprint {
            result.fill_in_sprint_details(cx);
        } else {
            result.refresh_round_description(cx);
        }
        result
    }

    fn fill_in_sprint_details(&mut self, cx: &Context) {
        self.splits = sprint::current_split_times(cx);
        self.splits.retain(|split| split.own_ms.is_some());
        if cx.current.game().has_won() {
            self.verdict = sprint::title(cx);
        } else {
            self.remarks.push(tr!(cx.texts, "sprint-missed", tile = cx.current.setup().target()));
            self.remarks.push(cx.texts.get("sprint-not-kept"));
        }
    }

    fn refresh_round_description(&mut self, cx: &Context) {
        let (round, texts) = (cx.current.round(), &cx.texts);
        let game = &round.game;
        self.time = Some(clock_time(round.details.played_ms / 1000));
        if game.has_won() && !game.is_over() {
            self.verdict = texts.get("game-you-win");
        }
        let made = game.has_won().then(|| tr!(texts, "game-made", tile = game.board().max_tile()));
        self.remarks.extend(milestone::first_ever_tile_message(cx).or(made));
        let kept = round.best_finish_before_undo().map(|finish| finish.score());
        if let Some(score) = kept.filter(|&score| score != round.score() && self.place.is_some()) {
            self.is_listed = false;
            self.remarks.push(tr!(texts, "game-kept", score = score));
        }
        if game.at_move_limit() {
            self.remarks.push(texts.get("game-move-limit"));
        }
        if round.kind().daily().is_some() {
            self.remarks.extend(cx.streak_label(cx.round_owner()));
        }
    }

    /// Returns whether this result beats all the player's earlier results.
    fn is_new_best(&self, cx: &Context) -> bool {
        let mut own = self.table.iter().filter(|round| round.name == *cx.round_owner());
        self.is_listed && own.next().is_some_and(|best| cx.current.is(best)) && own.next().is_some()
    }

    /// Returns the text that gives the round's rank, or says that a practice round is unranked.
    fn rank(&self, cx: &Context) -> Option<String> {
        if cx.current.kind().is_practice() {
            return Some(cx.texts.get("game-unranked"));
        }
        Some(tr!(cx.texts, "game-rank-of", rank = self.place? + 1, rounds = self.table.len()))
    }

    /// Fills the panel with the result, including at most `neighbours` rows of the high scores.
    pub fn fill(&self, panel: &mut Panel, neighbours: usize, cx: &Context) {
        let Context { texts, palette, .. } = cx;
        let standing =
            if self.is_new_best(cx) { Some(texts.get("game-new-best")) } else { self.rank(cx) };
        if panel.is_compact() {
            panel.banner([self.verdict.clone()].into_iter().chain(standing), self.color);
        } else {
            panel.banner([self.verdict.clone()], self.color);
            let standing = Line::styled(standing.unwrap_or_default(), palette.bold_style());
            let mut lines = panel.pair(standing, self.secondary_stat_line(cx));
            lines.extend(self.nearby_high_score_lines(neighbours, panel.width(), cx));
            let clicks = vec![Action::HighScores; lines.len()];
            panel.add_clickable(Priority::Useful, lines, clicks);
        }
        let remarks = self.remarks.iter().flat_map(|remark| panel.wrap(remark, Style::new()));
        panel.add(Priority::Useful, remarks.collect());
        panel.add(Priority::Useful, Splits { splits: &self.splits, palette }.lines());
        panel.list(Priority::Extra, assist_notes(cx), palette.quiet());
        let answers = [
            Button("Y", texts.get("game-yes"), Action::NewRound),
            Button("N", texts.get("game-menu"), Action::Back),
        ];
        panel.ask(&texts.get("menu-start"), answers, None);
    }

    /// Returns the time or the score, whichever the scoreboard does not show in large digits.
    fn secondary_stat_line(&self, cx: &Context) -> Line<'static> {
        match &self.time {
            Some(time) => Line::styled(time.clone(), cx.palette.quiet()),
            None => cx.palette.figure(cx.texts.get("game-score"), cx.current.round().score()),
        }
    }

    fn nearby_high_score_lines(
        &self,
        count: usize,
        width: u16,
        cx: &Context,
    ) -> Vec<Line<'static>> {
        // A table with only this round in it would just repeat the scoreboard.
        let Some(place) = self.place.filter(|_| self.table.len() > 1) else { return Vec::new() };
        let first = place.saturating_sub(count / 2).min(self.table.len().saturating_sub(count));
        let rank_width = (first + count).min(self.table.len()).to_string().len();
        let rows = self.table.iter().enumerate().skip(first).take(count);
        let line = |(nth, round): (usize, &&Summary)| {
            high_score_line(round, format!(" {:>rank_width$}", nth + 1), nth == place, width, cx)
        };
        rows.map(line).collect()
    }

    pub fn narrate(&self, cx: &Context) -> Vec<String> {
        let texts = &cx.texts;
        let mut lines = vec![self.verdict.clone()];
        lines.extend(self.remarks.iter().cloned());
        lines.extend(self.is_new_best(cx).then(|| texts.get("game-new-best")));
        lines.extend(self.rank(cx));
        lines.extend(self.splits.iter().filter_map(|split| sprint::in_words(split, cx)));
        lines.extend(self.time.as_ref().map(|time| tr!(texts, "game-time", time = time)));
        let round = cx.current.round();
        lines.extend(round.kind().daily().map(|date| share_line(date, round.score(), texts)));
        lines.push(texts.get("menu-start"));
        lines
    }
}

/// Formats a high score row, such as ` 3  15720 1024    today`. If there are several players, the
/// player's name replaces the day.
fn high_score_line(
    round: &Summary,
    rank: String,
    is_own: bool,
    width: u16,
    cx: &Context,
) -> Line<'static> {
    let palette = &cx.palette;
    let (rank_style, result_style) = if is_own {
        (palette.bold_style(), palette.bold_style())
    } else {
        (palette.quiet(), Style::new())
    };
    let (result, tile) = match round.win_ms().filter(|_| round.kind() == RoundKind::Sprint) {
        Some(ms) => (format_tenths(ms), String::new()),
        None => (abbreviate_number(round.score, 6), tile_label(round.max_tile, 5)),
    };
    let left = Line::from(vec![
        Span::styled(rank, rank_style),
        Span::styled(format!(" {result:>6}"), result_style),
        Span::styled(format!(" {tile:>5}"), palette.tile_text_style(round.max_tile)),
    ]);
    let room = usize::from(width).saturating_sub(left.width() + 3);
    let origin = match cx.has_multiple_players() {
        true => truncate_with_ellipsis(round.name.as_str(), NAME_COLUMNS.min(room)),
        false => cx.day_name(round.date),
    };
    let right = Line::styled(origin + " ", palette.quiet());
    let line = spread(&[left.clone(), right], width).unwrap_or(left);
    if is_own { line.style(palette.highlighted_row_style()) } else { line }
}

/// Returns a note for each kind of assist used in the round, with counts for undos and hints.
fn assist_notes(cx: &Context) -> Vec<String> {
    let (details, texts) = (&cx.current.round().details, &cx.texts);
    let notes = [
        (details.undos > 0).then(|| tr!(texts, "game-undos", count = details.undos)),
        (details.hints > 0).then(|| tr!(texts, "game-hints", count = details.hints)),
        details.tutored.then(|| texts.get("settings-tutor")),
        details.known_seed.then(|| texts.get("list-known-seed")),
    ];
    notes.into_iter().flatten().collect()
}
