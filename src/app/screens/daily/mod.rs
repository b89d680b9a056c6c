//! The daily challenge's calendar, beside the last board of the selected day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};

use super::panel::{Panel, Priority};
use super::{Replay, large_board};
use crate::app::{Context, Effect, HelpPage, Outcome, Screen, starting};
use crate::controls::{Action, Binding, Control};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Game, Size};
use crate::rounds::{PlayerResults, RoundSummary, daily};
use crate::text::{Texts, format_date, tr};
use crate::widgets::board::BoardView;
use crate::widgets::{Calendar, FooterAreas, LabeledValue, Overlay, Scoreboard};

/// The first day that has a challenge.
const FIRST_DAY: Date = Date::constant(1970, 1, 1);
/// The panel height needed to show a whole month. A shorter panel shows one week.
const MIN_ROWS_FOR_MONTH: u16 = 13;

#[derive(Debug)]
pub struct DailyCalendar {
    pub selected_date: Date,
    /// Whether to display the result text that the player just copied. It is displayed so that it
    /// can be copied by hand if the terminal denies clipboard access.
    shows_share_text: bool,
}

/// Returns the text for sharing a result: the score, and the command that starts the same game.
pub fn share_text(date: Date, score: u64, texts: &Texts) -> String {
    tr!(texts, "daily-share", score = score, command = daily::share_command(date))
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
        Outcome::after_all_scores(move |_| {
            Outcome::open(Self { selected_date, shows_share_text: false })
        })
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

    fn share_text(&self, cx: &Context) -> Option<String> {
        self.ranked_attempt(cx)
            .map(|round| share_text(self.selected_date, round.score, cx.prefs.texts()))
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
        self.shows_share_text = false;
    }

    /// Draws the calendar at the top of `area`, and returns the area left below it.
    fn render_calendar(&self, frame: &mut Frame, area: Rect, cx: &Context) -> Rect {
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
        let fits_month = area.height >= MIN_ROWS_FOR_MONTH;
        let lines =
            if fits_month { calendar.month_lines() } else { vec![calendar.selected_week_line()] };
        let rows = Layout::vertical([Length(lines.len() as u16), Fill(1)]);
        let [top, rest] = area.layout(&rows.spacing(u16::from(fits_month)));
        // Each day's cell has its own padding, so start one column to the left of the panel.
        let place = Rect { x: top.x.saturating_sub(1), width: Calendar::WIDTH, ..top };
        frame.render_widget(Text::from(lines), place);
        rest
    }

    fn fill_panel(&self, panel: &mut Panel, cx: &Context) {
        let (texts, palette) = cx.prefs.look();
        let share_text = self.share_text(cx).filter(|_| self.shows_share_text);
        if let Some(line) = share_text {
            panel.add_with_headline(
                Priority::Required,
                [&texts.get("daily-copied"), &line],
                palette.bold_accent_style(),
            );
            return;
        }
        if panel.is_compact() {
            let figures = streak_and_average(cx).map(|(label, value)| format!("{label} {value}"));
            panel.add_notes(Priority::Useful, figures, palette.muted_style());
        } else {
            let lines = streak_and_average(cx).into_iter().flat_map(|(label, value)| {
                panel.justify_or_stack(
                    Line::styled(label, palette.muted_style()),
                    Line::styled(value, Style::new().bold()),
                )
            });
            panel.add_lines(Priority::Useful, lines.collect());
        }
        panel.add_text(Priority::Useful, &next_challenge_countdown(cx), palette.muted_style());
    }
}

/// Returns the player's longest streak and average score, as (label, value) pairs.
fn streak_and_average(cx: &Context) -> [(String, String); 2] {
    let dailies = cx.records.results().daily_attempts();
    let average = dailies.mean_score().map_or("-".to_owned(), |score| score.to_string());
    [
        (cx.prefs.texts().get("daily-longest"), dailies.longest_streak().to_string()),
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
            bindings.extend([
                keys.binding("key-review", Control::Review),
                keys.bind_letter_free_in_lists("key-copy", Action::CopyDailyResult, "cem"),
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
            (Action::Confirm | Action::NewRound, _) => {
                return starting::practise_daily(self.selected_date);
            }
            (Action::Review, Some(round)) => {
                return Outcome::after_loading(round.reference(), Replay::open_review);
            }
            (Action::CopyDailyResult, _) => {
                if let Some(text) = self.share_text(cx) {
                    cx.outbox.push(Effect::CopyToClipboard(text));
                }
                self.shows_share_text = true;
            }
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
        let streak = LabeledValue::Count(
            "daily-streak-label",
            cx.records.results().daily_attempts().current_streak(cx.clock.today()) as u64,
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
        let rest = self.render_calendar(frame, page.body.union(page.steps_and_max_tile), cx);
        let mut panel = Panel::new(rest, &cx.prefs);
        self.fill_panel(&mut panel, cx);
        panel.render(frame, overlay);
        page.footer
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(self.selected_day_board(cx))
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let mut lines = vec![
            title(self.selected_date, cx),
            self.share_text(cx).unwrap_or(cx.prefs.texts().get("daily-missed")),
        ];
        lines.extend(streak_label(cx.records.results(), cx));
        lines.extend(streak_and_average(cx).map(|(label, value)| format!("{label} {value}")));
        lines.push(next_challenge_countdown(cx));
        lines
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-daily"])
    }
}
