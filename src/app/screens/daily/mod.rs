//! The daily challenge's calendar, beside the last board of the selected day.

mod results;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::panel::{Panel, Priority};
use super::{Replay, ShareScreen, large_board};
use crate::app::{Context, HelpPage, Outcome, Screen, starting};
use crate::controls::{Action, Binding, Control};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Game, Size};
use crate::rounds::{PlayerResults, RoundKind, RoundSummary, daily};
use crate::text::{format_date, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{Calendar, FooterAreas, LabeledValue, Overlay, Scoreboard};
pub use results::DailyResults;

/// The first day that has a challenge.
const FIRST_DAY: Date = Date::constant(1970, 1, 1);

#[derive(Debug)]
pub struct DailyCalendar {
    pub selected_date: Date,
}

/// Formats the heading, such as `Daily · Dec 29`.
pub fn title(date: Date, cx: &Context) -> String {
    tr!(
        cx.prefs.texts(),
        "daily-title",
        date = format_date(date, cx.clock.today(), cx.prefs.texts())
    )
}

/// Formats a player's streak, such as `Streak 4`, if they have one.
pub fn streak_label(results: PlayerResults, cx: &Context) -> Option<String> {
    // Without any attempt, skip the slow lookup of today's date.
    let attempts = Some(results.daily_attempts()).filter(|tries| !tries.is_empty())?;
    let days = attempts.current_streak(cx.clock.today());
    (days > 0).then(|| tr!(cx.prefs.texts(), "daily-streak", days = days))
}

impl DailyCalendar {
    /// Opens today's challenge, or the calendar if the player has already finished it.
    pub fn play_today_or_open() -> Outcome {
        Outcome::after_menu_scores(|cx| {
            match cx.records.results().daily_attempts().first_attempt(cx.clock.today()) {
                Some(first_attempt) if first_attempt.finished => {
                    Self::open_at_date(cx.clock.today())
                }
                _ => starting::play_daily(),
            }
        })
    }

    pub fn open_at_date(selected_date: Date) -> Outcome {
        Outcome::after_all_scores(move |_| Outcome::open(Self { selected_date }))
    }

    /// Returns the player's first attempt at the selected day's challenge, unless it was practice.
    fn ranked_attempt<'a>(&self, cx: &'a Context) -> Option<&'a RoundSummary> {
        cx.records
            .results()
            .daily_attempts()
            .first_attempt(self.selected_date)
            .filter(|round| !round.practice)
    }

    /// Returns whether the selected day is today and the player has not yet attempted it.
    fn can_play_ranked(&self, cx: &Context) -> bool {
        self.selected_date == cx.clock.today()
            && cx.records.results().daily_attempts().first_attempt(self.selected_date).is_none()
    }

    /// Returns the selected day's last board, or its starting board if the day was not played.
    fn selected_day_board(&self, cx: &Context) -> Board {
        let starting_board = || *Game::new(daily::setup_for_date(self.selected_date)).board();
        self.ranked_attempt(cx).map_or_else(starting_board, RoundSummary::last_board)
    }

    fn move_selected_date(&mut self, step: jiff::Span, cx: &Context) {
        // After travelling to an earlier time zone, the player may already have played tomorrow's
        // challenge. In that case, allow tomorrow to be selected.
        let tomorrow = cx
            .clock
            .today()
            .tomorrow()
            .ok()
            .filter(|&day| cx.records.results().daily_attempts().first_attempt(day).is_some());
        let last = tomorrow.unwrap_or(cx.clock.today());
        self.selected_date = self.selected_date.saturating_add(step).min(last).max(FIRST_DAY);
    }

    fn results<'a>(&self, cx: &'a Context) -> DailyResults<'a> {
        DailyResults::new(self.selected_date, cx.records.results(), cx)
    }

    /// Draws the day's results and its month, or only its week if both do not fit.
    fn render_panel(&self, frame: &mut Frame, area: Rect, cx: &Context, overlay: &mut Overlay) {
        let ((texts, palette), played) =
            (cx.prefs.look(), cx.records.results().daily_attempts().ranked_attempts_by_date());
        let largest_tile_on = &|day| played.get(&day).map(|round| round.max_tile);
        let calendar = Calendar {
            selected: self.selected_date,
            today: cx.clock.today(),
            largest_tile_on,
            texts,
            palette,
        };
        let mut panel = Panel::new(area, &cx.prefs);
        // The week needs a row, and a larger panel also has room for a note on the assists.
        let max_results =
            usize::from(area.height.saturating_sub(if panel.is_compact() { 1 } else { 2 }));
        let mut results = self.results(cx).lines(max_results, area.width, cx);
        results.truncate(area.height.saturating_sub(1).into());
        let mut days = calendar.month_lines();
        if results.len() + days.len() > area.height.into() {
            days = vec![calendar.selected_week_line()];
        }
        panel.add_lines(Priority::Required, results);
        panel.add_free_area(Priority::Required, days.len()..=days.len());
        panel.add_text(Priority::Extra, &next_challenge_countdown(cx), palette.muted_style());
        let figures = streak_and_average(cx).map(|(label, value)| format!("{label} {value}"));
        panel.add_notes(Priority::Extra, figures, palette.muted_style());
        if let Some(free) = panel.render(frame, overlay) {
            // Each day's cell has its own padding, so start one column to the left of the panel.
            frame.render_widget(
                Text::from(days),
                Rect { x: free.x.saturating_sub(1), width: Calendar::WIDTH, ..free },
            );
        }
    }
}

/// Returns the player's longest streak and average score, as (label, value) pairs.
fn streak_and_average(cx: &Context) -> [(String, String); 2] {
    let dailies = cx.records.results().daily_attempts();
    let average = dailies.mean_score().map_or("-".to_owned(), |score| score.to_string());
    [
        (
            cx.prefs.texts().get("daily-longest"),
            tr!(cx.prefs.texts(), "daily-days", days = dailies.longest_streak()),
        ),
        (cx.prefs.texts().get("stats-mean"), average),
    ]
}

/// Formats the time until the next challenge, such as `The next one is in 2 h`.
fn next_challenge_countdown(cx: &Context) -> String {
    let wait =
        daily::time_until_next_challenge(cx.clock.wall(), cx.clock.time_zone()).unwrap_or_default();
    match (wait.as_secs() + 59) / 60 {
        minutes @ ..60 => tr!(cx.prefs.texts(), "daily-next-minutes", minutes = minutes),
        minutes => tr!(cx.prefs.texts(), "daily-next-hours", hours = (minutes + 30) / 60),
    }
}

impl Screen for DailyCalendar {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        let enter = Binding::enter_to_confirm(match self.ranked_attempt(cx) {
            Some(round) if round.finished => "key-replay",
            Some(_) => "key-continue",
            None if self.can_play_ranked(cx) => "key-play",
            None => "key-practice",
        });
        let mut bindings = vec![enter, keys.four_way_select_binding("key-day")];
        if self.ranked_attempt(cx).is_some() {
            bindings.insert(0, keys.share_binding());
            bindings.extend([
                keys.binding("key-review", Control::Review),
                keys.binding("key-practice", Control::NewRound).help_only(),
            ]);
        }
        bindings.push(Binding { label: "key-month", ..Binding::page_up_and_down() });
        bindings.push(Binding::escape_to_go_back("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.ranked_attempt(cx)) {
            (Action::Select(Left), _) => self.move_selected_date(-1.day(), cx),
            (Action::Select(Right), _) => self.move_selected_date(1.day(), cx),
            (Action::Select(Up), _) => self.move_selected_date(-1.week(), cx),
            (Action::Select(Down), _) => self.move_selected_date(1.week(), cx),
            (Action::Page(Up), _) => self.move_selected_date(-1.month(), cx),
            (Action::Page(_), _) => self.move_selected_date(1.month(), cx),
            (Action::Confirm, Some(round)) if round.finished => {
                return Outcome::after_loading(round.reference(), Replay::open);
            }
            (Action::Confirm, None) if self.can_play_ranked(cx) => return starting::play_daily(),
            (Action::Confirm, Some(round)) => return starting::resume(round, |_| Outcome::Stay),
            (Action::Confirm | Action::NewRound, _) => {
                let game = Game::new(daily::setup_for_date(self.selected_date));
                return cx.play().start_round(game, RoundKind::Practice(Some(self.selected_date)));
            }
            (Action::Review, Some(round)) => {
                return Outcome::after_loading(round.reference(), Replay::open_review);
            }
            (Action::Share, Some(round)) => return ShareScreen::open_stored(round),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (page, board) =
            (large_board::page_layout(Size::CLASSIC, cx), self.selected_day_board(cx));
        large_board::render(
            frame,
            &page,
            BoardView::new(&board, page.grid, cx.prefs.palette()),
            cx,
            overlay,
        );
        let title = Line::styled(title(self.selected_date, cx), Style::new().bold());
        let days = cx.records.results().daily_attempts().current_streak(cx.clock.today());
        let streak = LabeledValue::Text(
            "daily-streak-label",
            tr!(cx.prefs.texts(), "daily-days", days = days),
        );
        let mut scoreboard = Scoreboard {
            secondary_value: Some(streak),
            ..large_board::scoreboard(title, 0, &cx.prefs)
        };
        scoreboard.main_value = match self.ranked_attempt(cx) {
            Some(round) => LabeledValue::Count("game-score", round.score),
            None => LabeledValue::Text("daily-missed", String::new()),
        };
        scoreboard.render(frame, &page, overlay);
        self.render_panel(frame, page.body.union(page.steps_and_max_tile), cx, overlay);
        page.footer
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        cx.clock.uptime_at_midnight()
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(self.selected_day_board(cx))
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let mut lines = vec![
            title(self.selected_date, cx),
            match self.ranked_attempt(cx) {
                Some(round) => tr!(cx.prefs.texts(), "line-score", score = round.score),
                None => cx.prefs.texts().get("daily-missed"),
            },
        ];
        lines.extend(self.results(cx).line_mode_text(cx.prefs.texts()));
        lines.extend(streak_label(cx.records.results(), cx));
        lines.extend(streak_and_average(cx).map(|(label, value)| format!("{label} {value}")));
        lines.push(next_challenge_countdown(cx));
        lines
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-daily"])
    }
}
