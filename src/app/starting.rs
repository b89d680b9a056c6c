//! Chooses the round to play. Each choice may first have to wait for the scores or for a file.

use rand::Rng;

use super::{Context, Outcome, PendingRequest};
use crate::game::{Game, Setup};
use crate::rounds::{RoundKind, RoundSummary, daily};

type Next = fn(&mut Context) -> Outcome;

/// Continues the player's unfinished round, or starts one like their last.
pub fn continue_or_start() -> Outcome {
    let start: Next = |cx| {
        let setup = cx.records.results().next_setup(cx.rng.next_u64());
        cx.play().start_round_with_setup(setup)
    };
    Outcome::after_menu_scores(move |cx| match cx.records.results().round_to_continue() {
        Some(round) => resume(round, start),
        None => start(cx),
    })
}

/// Starts a round with the tutor, on the board size that the player last played.
pub fn play_with_tutor() -> Outcome {
    Outcome::after_menu_scores(|cx| {
        let last = cx.records.results().next_setup(0);
        cx.play().start_with_tutor(last.size(), last.target())
    })
}

pub fn play_sprint() -> Outcome {
    Outcome::after_all_scores(|cx| {
        let setup = cx.records.next_sprint_setup(cx.rng.next_u64());
        cx.play().start_round(Game::new(setup), RoundKind::Sprint)
    })
}

pub fn play_daily() -> Outcome {
    let start: Next = |cx| {
        let setup = daily::setup_for_date(cx.clock.today());
        cx.play().start_round_with_setup(setup)
    };
    Outcome::after_menu_scores(move |cx| {
        match cx.records.results().daily_attempts().resumable_attempt(cx.clock.today()) {
            Some(attempt) => resume(attempt, start),
            None => start(cx),
        }
    })
}

/// Starts a round with a setup that the player chose. If the setup is that of today's daily
/// challenge (say, from a command line that a friend shared), this plays the challenge.
pub fn start_chosen_setup(setup: Setup, cx: &mut Context) -> Outcome {
    match daily::challenge_date_of(&setup) {
        Some(_) if setup == daily::setup_for_date(cx.clock.today()) => play_daily(),
        // This is another day's challenge. Load the scores to see if the player has tried it.
        Some(_) => Outcome::after_menu_scores(move |cx| cx.play().start_round_with_setup(setup)),
        None => cx.play().start_round_with_setup(setup),
    }
}

/// Makes a stored round current and shows it. Calls `if_missing` if it cannot be loaded.
pub fn resume(row: &RoundSummary, if_missing: Next) -> Outcome {
    resume_then(row.clone(), if_missing, |_| Outcome::ShowCurrentRound)
}

/// Makes a stored round current, and then calls `then`.
pub fn resume_then(row: RoundSummary, if_missing: Next, then: Next) -> Outcome {
    Outcome::after_menu_scores(move |cx| {
        if cx.current.is_same_round(&row) {
            return then(cx);
        }
        Outcome::Await(PendingRequest::ResumeRound(
            row.reference(),
            Box::new(move |round, cx| {
                let Some(round) = round else { return if_missing(cx) };
                cx.play().resume(round, row.round);
                then(cx)
            }),
        ))
    })
}
