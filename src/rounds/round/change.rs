//! The events that change a round, such as a move or an undo, and what each one does to it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Round, TutorTally};
use crate::game::{Direction, MAX_MOVE_MS, Step, Tile};
use crate::rounds::{PlayerName, Session};

/// The smallest tile for which the time taken to make it is recorded. Smaller tiles are made too
/// early to be interesting.
const MIN_TILE_TO_RECORD_TIME: Tile = Tile::from_rank(5);

/// An event that changes a round. Live play and journal replay apply the same events, so both reach
/// the same state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Move(Direction),
    Undo,
    Redo,
    /// Ends a round that still has legal moves.
    End,
    Hint,
    /// A move that the tutor let through.
    TutoredMove(Direction),
    /// Records that the tutor held back a move.
    Stop,
    /// This marks the round as having had the tutor's help. Journals before format 5 have it, and
    /// `Remark`, in place of the two above.
    Tutor,
    Remark(Value),
    /// Marks the round as practice (unranked), for example because autoplay was used. Files store
    /// this variant as `autoplay`, whatever the cause.
    #[serde(rename = "autoplay")]
    Practice,
    /// Changes the player's name. This appears only in journals of formats 1 and 2.
    Rename(PlayerName),
    /// The player has left the game screen. This only updates the round's playing time.
    Leave,
    /// Records that the player had played this random seed before, and so knew the tiles to come.
    KnownSeed,
}

/// Records that the player has opened the game screen. It is saved with the next [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaySessionStart {
    /// When the board appeared. Time before this does not count as play.
    pub at: Timestamp,
    #[serde(rename = "sitting")]
    pub session: u64,
    /// The `RoundMetadata::order` of the most recently played round, so that this round can be
    /// sorted after it.
    pub after: i64,
}

/// The result of applying a [`Change`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeOutcome {
    Step(Step),
    Other,
}

impl Round {
    /// Returns the milliseconds from `since` to `now`, capped so that a long pause is not counted.
    pub fn capped_elapsed_ms(since: Timestamp, now: Timestamp) -> u64 {
        let gap = u64::try_from(now.as_millisecond() - since.as_millisecond());
        gap.unwrap_or(0).min(MAX_MOVE_MS)
    }

    /// Applies `change`. Returns `None` and leaves the round unchanged if the change is impossible.
    pub fn apply_with_session_start(
        &mut self,
        session_start: Option<PlaySessionStart>,
        change: &Change,
        now: Timestamp,
    ) -> Option<ChangeOutcome> {
        let (finished, mut step) = (self.is_finished(), None);
        match change {
            _ if !self.kind().allows(change) => return None,
            Change::KnownSeed => self.metadata.known_seed = true,
            Change::Undo if self.game.steps() == 0 => return None,
            Change::Undo => self.undo(finished),
            _ if finished => return None,
            Change::Move(direction) => step = Some(self.game.play(*direction)?),
            Change::TutoredMove(direction) => {
                self.game.board().slide(*direction)?;
                let tally = self.record_tutor();
                tally.moves = tally.moves.saturating_add(1);
                step = Some(self.game.play(*direction)?);
            }
            Change::Stop => {
                let tally = self.record_tutor();
                tally.stops = tally.stops.saturating_add(1);
            }
            Change::Redo => step = Some(self.game.redo()?),
            Change::End => self.metadata.ended = true,
            Change::Hint => {
                self.record_assist();
                self.metadata.hints = self.metadata.hints.saturating_add(1);
            }
            Change::Tutor => _ = self.record_tutor(),
            Change::Remark(_) => {}
            Change::Practice => self.metadata.practice = true,
            Change::Rename(name) => self.metadata.name = name.clone(),
            Change::Leave => {
                return (self.add_move_time(session_start, now) > 0)
                    .then_some(ChangeOutcome::Other);
            }
        }
        // A sprint (a timed race) is timed separately, by a clock that never pauses.
        if !self.metadata.sprint {
            self.add_move_time(session_start, now);
        }
        self.record_change(session_start, now);
        if let Some(step) = &step {
            self.update_metadata_after_step(step, now);
        }
        Some(step.map_or(ChangeOutcome::Other, ChangeOutcome::Step))
    }

    /// Adds the time since `session_start` or the last change to `played_ms`, and returns it.
    fn add_move_time(&mut self, session_start: Option<PlaySessionStart>, now: Timestamp) -> u64 {
        let elapsed = Self::capped_elapsed_ms(
            session_start.map_or(self.metadata.last_change, |start| start.at),
            now,
        );
        self.metadata.played_ms = self.metadata.played_ms.saturating_add(elapsed);
        elapsed
    }

    fn record_change(&mut self, session_start: Option<PlaySessionStart>, now: Timestamp) {
        let metadata = &mut self.metadata;
        metadata.last_change = now;
        let latest = session_start.map_or(metadata.order, |start| start.after.max(metadata.order));
        metadata.order = now.as_millisecond().max(latest.saturating_add(1));
        if let Some(PlaySessionStart { session: id, .. }) = session_start
            && metadata.sessions.last().is_none_or(|last| last.id != id)
        {
            metadata.sessions.push(Session { from: metadata.revision, id });
        }
        metadata.revision = metadata.revision.wrapping_add(1);
    }

    fn update_metadata_after_step(&mut self, step: &Step, now: Timestamp) {
        let (metadata, largest) = (&mut self.metadata, self.game.board().max_tile());
        metadata.last_step = now;
        metadata.won |= self.game.has_won();
        metadata.ended |= metadata.sprint && metadata.won;
        let is_timed = largest >= MIN_TILE_TO_RECORD_TIME.min(self.game.setup().target());
        if is_timed && largest > step.before.max_tile() {
            metadata.tile_times.push((largest, metadata.played_ms));
        }
    }

    /// Saves the score, step count and largest tile if the player has had no help until this point.
    fn record_assist(&mut self) {
        if !self.is_assisted() {
            let figures = (self.game.steps() as u64, self.game.board().max_tile());
            self.metadata.unassisted_score = Some(self.score());
            self.metadata.unassisted_figures = Some(figures);
        }
    }

    fn record_tutor(&mut self) -> &mut TutorTally {
        self.record_assist();
        self.metadata.tutored = true;
        &mut self.metadata.tutor_tally
    }

    fn undo(&mut self, reopening: bool) {
        self.record_assist();
        if reopening && self.beats_best_finish() {
            self.best_finish = None;
            self.best_finish = Some(Box::new(self.clone()));
        }
        self.game.undo();
        let largest = self.game.board().max_tile();
        self.metadata.tile_times.retain(|&(tile, _)| tile <= largest);
        self.metadata.ended = false;
        self.metadata.undos = self.metadata.undos.saturating_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::{fresh_round, lost_round, noon_plus_secs, play_any_move};

    #[test]
    fn undo_at_game_over_keeps_the_result_until_the_new_line_passes_it() {
        let mut round = lost_round(1, 3);
        let result = round.summary();
        for _ in 0..30 {
            round.apply(&Change::Undo, noon_plus_secs(0)).unwrap();
        }
        let reopened = round.summary();
        assert_eq!((reopened.score, reopened.steps), (result.score, result.steps));
        assert_eq!((reopened.undos, reopened.resumable), (30, true));
        assert_eq!(reopened.unassisted_score, Some(result.score));

        let better = (0..).find_map(|seed| {
            let mut attempt = round.clone();
            let mut turn: usize = seed;
            while play_any_move(&mut attempt, turn) {
                turn = turn.wrapping_mul(31).wrapping_add(seed) % 1009;
            }
            assert!(attempt.summary().score >= result.score);
            (attempt.score() > result.score).then_some(attempt)
        });
        let better = better.unwrap();
        assert_eq!(better.summary().score, better.score());
        assert_eq!(better.summary().unassisted_score, Some(result.score));
    }

    #[test]
    fn autoplay_after_a_finish_does_not_cost_the_result() {
        let mut round = lost_round(1, 3);
        let score = round.score();
        round.apply(&Change::Undo, noon_plus_secs(0));
        round.apply(&Change::Practice, noon_plus_secs(0));
        assert!(round.metadata.practice);
        assert_eq!((round.summary().score, round.summary().practice), (score, false));
    }

    #[test]
    fn time_played_stops_in_a_long_pause_and_ignores_a_clock_set_back() {
        let mut round = fresh_round(1, 3);
        for second in [2, 62, 200, 100, 103] {
            round.apply(&Change::Hint, noon_plus_secs(second));
        }
        assert_eq!(round.summary().seconds, 2 + 60 + 120 + 3);
    }

    #[test]
    fn each_large_tile_keeps_the_time_at_which_it_was_made_until_that_is_undone() {
        let mut round = lost_round(1, 3);
        let (largest, made_ms) = round.metadata.tile_times.last().unwrap();
        // `lost_round` plays one step per second.
        let (largest, step) = (*largest, (made_ms / 1000) as usize);
        while round.game.steps() >= step {
            assert_eq!(round.game.board().max_tile(), largest);
            round.apply(&Change::Undo, noon_plus_secs(0));
        }
        assert!(round.game.board().max_tile() < largest);
        assert!(round.metadata.tile_times.iter().all(|timed| timed.0 < largest));
    }

    #[test]
    fn an_impossible_change_changes_nothing() {
        let (mut fresh, mut lost) = (fresh_round(1, 3), lost_round(1, 3));
        assert_eq!(
            fresh
                .apply(&Change::Undo, noon_plus_secs(5))
                .or(fresh.apply(&Change::Redo, noon_plus_secs(5))),
            None
        );
        assert_eq!(lost.apply(&Change::Hint, noon_plus_secs(5)), None);
        assert_eq!((fresh, lost), (fresh_round(1, 3), lost_round(1, 3)));
    }
}
