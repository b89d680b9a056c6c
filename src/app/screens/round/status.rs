//! What the panel says about a round in play: its labels, its clock and a new best.

use std::time::Duration;

use super::{last_move_points, tutor};
use crate::app::Context;
use crate::app::screens::daily;
use crate::coach;
use crate::game::{MAX_MOVE_MS, Setup};
use crate::text::{format_seconds, tr};

/// Returns the panel's status notes: the time if the clock is on, and any labels that apply to the
/// round, such as practice, daily challenge or a goal other than 2048.
pub fn round_status_notes(cx: &Context) -> Vec<String> {
    let (current, texts) = (&cx.current, cx.prefs.texts());
    let (round, is_practice) = (current.round(), current.kind().is_practice());
    let time = format_seconds(current.played_ms(cx.clock.now()) / 1000);
    let goal = coach::current_goal_tile(current.board(), current.setup().target());
    let notes = [
        cx.prefs.settings().clock.then(|| tr!(texts, "game-time", time = time)),
        is_practice.then(|| texts.get("game-practice")),
        (goal != Setup::classic(0).target()).then(|| tr!(texts, "game-goal", tile = goal)),
        round.kind().daily_date().map(|date| daily::title(date, cx)),
        tutor::is_on(cx).then(|| texts.get("settings-tutor")),
        (round.is_assisted() && !is_practice).then(|| texts.get("game-assisted")),
        cx.records.has_multiple_players().then(|| cx.standing().results().name.to_string()),
    ];
    notes.into_iter().flatten().collect()
}

pub fn has_just_passed_best(cx: &Context) -> bool {
    let round = cx.current.round();
    let gained = round.score().saturating_sub(last_move_points(cx))..round.score();
    !round.kind().is_practice()
        && cx.standing().score_to_beat().is_some_and(|best| best > 0 && gained.contains(&best))
}

/// Returns the time at which the clock next changes, or `None` if the clock is hidden or has
/// stopped because the player is idle.
pub fn next_clock_tick_time(cx: &Context) -> Option<Duration> {
    let is_clock_running =
        cx.current.ms_since_last_change(cx.clock.wall()).is_some_and(|ms| ms < MAX_MOVE_MS);
    let rest_of_second = 1000 - cx.current.played_ms(cx.clock.now()) % 1000;
    (cx.prefs.settings().clock && is_clock_running)
        .then(|| cx.clock.uptime() + Duration::from_millis(rest_of_second))
}
