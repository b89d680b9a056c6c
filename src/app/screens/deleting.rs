//! The question before rounds are deleted.

use super::{Confirmation, Question};
use crate::app::{Context, Notice, Outcome};
use crate::rounds::{RoundKind, RoundSummary};
use crate::store::Notice::{NoSuchRound, RoundOpenElsewhere};
use crate::text::{format_time_with_tenths, tr};

/// The list is fixed when the question is asked, so a yes never deletes more than was shown.
#[derive(Debug)]
pub struct DeleteRounds(Vec<RoundSummary>);

impl DeleteRounds {
    /// Asks to delete the round with this number, or shows why that is not possible.
    pub fn ask_for_one(number: u64, cx: &mut Context) -> Outcome {
        let scores = cx.records.scores();
        let obstacle = match scores.find_by_number(number) {
            None => NoSuchRound(number),
            Some(round) if scores.is_open_in_another_window(round) => RoundOpenElsewhere(number),
            Some(round) => return Outcome::open(Confirmation(Self(vec![round.clone()]))),
        };
        cx.outbox.notify(Notice::Store(obstacle), cx.clock.uptime());
        Outcome::Stay
    }

    /// Asks to delete every round except those that are open in another running instance.
    pub fn ask_for_all() -> Outcome {
        Outcome::after_all_scores(|cx| {
            let scores = cx.records.scores();
            let mut rounds = scores.rounds().to_vec();
            rounds.retain(|round| !scores.is_open_in_another_window(round));
            if rounds.is_empty() {
                Outcome::Stay
            } else {
                Outcome::open(Confirmation(Self(rounds)))
            }
        })
    }
}

impl Question for DeleteRounds {
    const YES_LABEL: &str = "delete-yes";

    fn text(&self, cx: &Context) -> String {
        match &self.0[..] {
            [round] => tr!(cx.prefs.texts(), "delete-round", round = round.round),
            rounds => tr!(cx.prefs.texts(), "delete-all", count = rounds.len()),
        }
    }

    fn details(&self, cx: &Context) -> Vec<String> {
        let [round] = &self.0[..] else {
            let what = if cx.records.has_multiple_players() {
                "delete-everyones"
            } else {
                "delete-with-drills"
            };
            return vec![cx.prefs.texts().get(what)];
        };
        let result = match round.ms_to_win().filter(|_| round.kind() == RoundKind::Sprint) {
            Some(ms) => tr!(cx.prefs.texts(), "game-time", time = format_time_with_tenths(ms)),
            None => format!("{} {}", cx.prefs.texts().get("game-score"), round.score),
        };
        vec![
            round.size.to_string(),
            result,
            cx.clock.date_label(round.date, cx.prefs.texts()),
            round.name.to_string(),
        ]
    }

    fn on_yes(&self, cx: &mut Context) {
        cx.play().delete_rounds(&self.0);
    }
}
