//! A finished round's result: a headline, a few remarks, and the nearby rows of the high scores.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::{milestone, sprint};
use crate::app::Context;
use crate::app::screens::daily::{DailyResults, streak_label};
use crate::app::screens::panel::{Panel, Priority};
use crate::controls::Action;
use crate::rounds::sprint::SplitTime;
use crate::rounds::{RoundKind, RoundSummary};
use crate::text::{
    abbreviate_number, format_seconds, format_time_with_tenths, tile_label, tr,
    truncate_with_ellipsis,
};
use crate::widgets::{Button, SplitTimesTable, justify_line, rows_around};

const MAX_NAME_WIDTH: usize = 10;
/// Comparing players is the point of a daily, so it keeps these rows even in a crowded panel.
const MIN_DAILY_ROWS: usize = 3;

pub struct RoundResult<'a> {
    headline: String,
    color: Color,
    /// The list that the round is ranked in, best first.
    leaderboard: Vec<&'a RoundSummary>,
    /// The round's index in `leaderboard`. It is `None` for practice, and until the scores load.
    leaderboard_index: Option<usize>,
    /// Whether `leaderboard` shows this result. It does not for a practice round, or if the round
    /// was reopened by undo after ending with a better score.
    is_listed: bool,
    /// Every player's result, which a daily shows in place of `leaderboard`.
    daily: Option<DailyResults<'a>>,
    remarks: Vec<String>,
    /// The time played, or `None` for a sprint, whose scoreboard already shows the time.
    time_played: Option<String>,
    splits: Vec<SplitTime>,
}

impl<'a> RoundResult<'a> {
    pub fn of_current_round(cx: &'a Context) -> Self {
        let (current, (texts, palette)) = (&cx.current, cx.prefs.look());
        let (round, leaderboard) =
            (current.round(), cx.standing().leaderboard().unwrap_or_default());
        let leaderboard_index = leaderboard.iter().position(|row| current.is_same_round(row));
        let has_won = round.game.has_won();
        let mut result = Self {
            headline: texts.get("game-over"),
            color: if has_won { palette.accent } else { palette.danger },
            leaderboard,
            leaderboard_index,
            is_listed: !round.kind().is_practice(),
            daily: round
                .kind()
                .daily_date()
                .map(|date| DailyResults::new(date, cx.standing().results(), cx)),
            remarks: Vec::new(),
            time_played: None,
            splits: Vec::new(),
        };
        if round.kind() == RoundKind::Sprint {
            result.fill_in_sprint_details(cx);
        } else {
            result.fill_in_game_details(cx);
        }
        result
    }

    fn fill_in_sprint_details(&mut self, cx: &Context) {
        self.splits = sprint::current_split_times(cx);
        self.splits.retain(|split| split.current_ms.is_some());
        if cx.current.game().has_won() {
            self.headline = sprint::title(cx);
            self.remarks.extend(sprint::recent_average_text(cx));
        } else {
            self.remarks.push(tr!(
                cx.prefs.texts(),
                "sprint-missed",
                tile = cx.current.setup().target()
            ));
            self.remarks.push(cx.prefs.texts().get("sprint-not-kept"));
        }
    }

    fn fill_in_game_details(&mut self, cx: &Context) {
        let (round, texts) = (cx.current.round(), cx.prefs.texts());
        let game = &round.game;
        self.time_played = Some(format_seconds(round.metadata.played_ms / 1000));
        if game.has_won() && !game.is_over() {
            self.headline = texts.get("game-you-win");
        }
        let made = game.has_won().then(|| tr!(texts, "game-made", tile = game.board().max_tile()));
        self.remarks.extend(milestone::first_ever_tile_message(cx).or(made));
        let kept = round.best_finish_before_undo().map(|finish| finish.score());
        if let Some(score) =
            kept.filter(|&score| score != round.score() && self.leaderboard_index.is_some())
        {
            self.is_listed = false;
            self.remarks.push(tr!(texts, "game-kept", score = score));
        }
        if !round.metadata.tutor_tally.is_empty() {
            self.remarks.push(tr!(texts, "tutor-stops", count = round.metadata.tutor_tally.stops));
        }
        if game.at_move_limit() {
            self.remarks.push(texts.get("game-move-limit"));
        }
        if round.kind().daily_date().is_some() {
            self.remarks.extend(streak_label(cx.standing().results(), cx));
        }
    }

    /// Returns whether this result beats all the player's earlier results.
    fn is_new_best(&self, cx: &Context) -> bool {
        let mut own = self.leaderboard.iter().filter(|round| cx.standing().results().owns(round));
        self.is_listed
            && own.next().is_some_and(|best| cx.current.is_same_round(best))
            && own.next().is_some()
    }

    /// Returns the text that gives the round's rank, or says that a practice round is unranked.
    fn rank_text(&self, cx: &Context) -> Option<String> {
        if cx.current.kind().is_practice() {
            return Some(cx.prefs.texts().get("game-unranked"));
        }
        let (index, count) = match &self.daily {
            Some(daily) => daily.own_index_and_count()?,
            None => (self.leaderboard_index?, self.leaderboard.len()),
        };
        Some(tr!(cx.prefs.texts(), "game-rank-of", rank = index + 1, rounds = count))
    }

    /// Fills the panel with the result, including at most `max_score_rows` high scores.
    pub fn fill_panel(&self, panel: &mut Panel, max_score_rows: usize, cx: &Context) {
        let (texts, palette) = cx.prefs.look();
        let rank_text = if self.is_new_best(cx) {
            Some(texts.get("game-new-best"))
        } else {
            self.rank_text(cx)
        };
        if panel.is_compact() {
            panel.add_banner([self.headline.clone()].into_iter().chain(rank_text), self.color);
        } else {
            panel.add_banner([self.headline.clone()], self.color);
            let rank_line =
                Line::styled(rank_text.unwrap_or_default(), palette.bold_accent_style());
            let mut lines = panel.justify_or_stack(rank_line, self.secondary_stat_line(cx));
            lines.extend(match &self.daily {
                Some(daily) => daily.lines(max_score_rows.max(MIN_DAILY_ROWS), panel.width(), cx),
                None => self.nearby_high_score_lines(max_score_rows, panel.width(), cx),
            });
            let clicks = vec![Action::HighScores; lines.len()];
            panel.add_clickable(Priority::Useful, lines, clicks);
        }
        let remarks =
            self.remarks.iter().flat_map(|remark| panel.capitalize_and_wrap(remark, Style::new()));
        panel.add_lines(Priority::Useful, remarks.collect());
        panel
            .add_lines(Priority::Useful, SplitTimesTable { splits: &self.splits, palette }.lines());
        panel.add_notes(Priority::Extra, assist_notes(cx), palette.muted_style());
        let answers = [
            Button("Y", texts.get("game-yes"), Action::NewRound),
            Button(
                "N",
                texts.get(if cx.current.has_way_back() { "new-back" } else { "game-menu" }),
                Action::Back,
            ),
        ];
        panel.add_question(&texts.get("menu-start"), answers, Some(0));
    }

    /// Returns the time played or, for a sprint, the score. The scoreboard shows the other one.
    fn secondary_stat_line(&self, cx: &Context) -> Line<'static> {
        match &self.time_played {
            Some(time) => Line::styled(time.clone(), cx.prefs.palette().muted_style()),
            None => cx
                .prefs
                .palette()
                .labeled_value_line(cx.prefs.texts().get("game-score"), cx.current.round().score()),
        }
    }

    fn nearby_high_score_lines(
        &self,
        count: usize,
        width: u16,
        cx: &Context,
    ) -> Vec<Line<'static>> {
        // Show no high scores if this round is the only one, since its score is already on screen.
        let Some(place) = self.leaderboard_index.filter(|_| self.leaderboard.len() > 1) else {
            return Vec::new();
        };
        let shown = rows_around(place, count, self.leaderboard.len());
        let rank_width = shown.end.to_string().len();
        let rows = shown.clone().zip(&self.leaderboard[shown]);
        let line = |(nth, round): (usize, &&RoundSummary)| {
            high_score_line(round, format!(" {:>rank_width$}", nth + 1), nth == place, width, cx)
        };
        rows.map(line).collect()
    }

    pub fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let texts = cx.prefs.texts();
        let mut lines = vec![self.headline.clone()];
        lines.extend(self.remarks.iter().cloned());
        lines.extend(self.is_new_best(cx).then(|| texts.get("game-new-best")));
        lines.extend(self.rank_text(cx));
        lines.extend(
            self.splits.iter().filter_map(|split| sprint::describe_split(split, &cx.prefs)),
        );
        lines.extend(self.time_played.as_ref().map(|time| tr!(texts, "game-time", time = time)));
        lines.extend(self.daily.iter().flat_map(|daily| daily.line_mode_text(texts)));
        lines.push(texts.get("menu-start"));
        lines
    }
}

/// Formats a high score row, such as ` 3  15720 1024    today`. If there are several players, the
/// player's name replaces the day.
fn high_score_line(
    round: &RoundSummary,
    rank: String,
    is_current_round: bool,
    width: u16,
    cx: &Context,
) -> Line<'static> {
    let palette = cx.prefs.palette();
    let (rank_style, result_style) = if is_current_round {
        (palette.bold_accent_style(), palette.bold_accent_style())
    } else {
        (palette.muted_style(), Style::new())
    };
    let (result, tile) = match round.ms_to_win().filter(|_| round.kind() == RoundKind::Sprint) {
        Some(ms) => (format_time_with_tenths(ms), String::new()),
        None => (abbreviate_number(round.score, 6), tile_label(round.max_tile, 5)),
    };
    let left = Line::from(vec![
        Span::styled(rank, rank_style),
        Span::styled(
            format!(" {result:>6}{}", if round.is_assisted() { '*' } else { ' ' }),
            result_style,
        ),
        Span::styled(format!("{tile:>5}"), palette.tile_text_style(round.max_tile)),
    ]);
    let room = usize::from(width).saturating_sub(left.width() + 3);
    let name_or_day = match cx.records.has_multiple_players() {
        true => truncate_with_ellipsis(round.name.as_str(), MAX_NAME_WIDTH.min(room)),
        false => cx.clock.date_label(round.date, cx.prefs.texts()),
    };
    let right = Line::styled(name_or_day + " ", palette.muted_style());
    let line = justify_line(&[left.clone(), right], width).unwrap_or(left);
    if is_current_round { line.style(palette.highlighted_row_style()) } else { line }
}

/// Returns a note for each kind of help used in the round, with counts for undos and hints.
fn assist_notes(cx: &Context) -> Vec<String> {
    let (details, texts) = (&cx.current.round().metadata, cx.prefs.texts());
    let notes = [
        (details.undos > 0).then(|| tr!(texts, "game-undos", count = details.undos)),
        (details.hints > 0).then(|| tr!(texts, "game-hints", count = details.hints)),
        (details.tutored && details.tutor_tally.is_empty()).then(|| texts.get("settings-tutor")),
        details.known_seed.then(|| texts.get("list-known-seed")),
    ];
    notes.into_iter().flatten().collect()
}
