//! A round: a game together with its number, player, kind and times.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::summary::InternalSummaryFields;
use super::{Player, PlayerName, RoundKind, RoundRef, RoundSummary, RoundVersion, Session, daily};
use crate::game::{Direction, Game, MAX_MOVE_MS, Step, Tile};
use crate::notation::Record;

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
    /// Records that a move was made with the tutor on.
    Tutor,
    /// Records the subject of a comment that the tutor has made to the player.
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

/// A round's metadata: everything except its number, setup and moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundMetadata {
    /// `name` and `name_generation` identify the [`Player`], who may have been renamed since.
    pub name: PlayerName,
    pub name_generation: u32,
    /// `daily`, `practice`, `sprint` and `imported` are the stored form of the [`RoundKind`].
    daily: Option<Date>,
    practice: bool,
    sprint: bool,
    /// Whether the player had played this seed before, and so knew the tiles to come.
    pub known_seed: bool,
    imported: bool,
    /// Whether the game has ever been won. This stays true if the winning move is undone.
    pub won: bool,
    pub ended: bool,
    pub undos: u64,
    pub hints: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tutored: bool,
    /// The subjects that the tutor has commented on. Only the tutor interprets these values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Value>,
    /// The score when the player first had help (an undo, a hint or the tutor). Files before format
    /// 4 store it only if that help was an undo after the game had ended.
    #[serde(rename = "unassisted_finish")]
    pub unassisted_score: Option<u64>,
    /// The step count and largest tile when the player first had help. Absent before format 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unassisted_figures: Option<(u64, Tile)>,
    pub played_ms: u64,
    /// Each large tile, with the value of `played_ms` when that tile was first made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tile_times: Vec<(Tile, u64)>,
    pub last_step: Timestamp,
    #[serde(rename = "last_deed")]
    pub last_change: Timestamp,
    /// How many changes have been applied.
    pub revision: u64,
    #[serde(rename = "sittings")]
    pub sessions: Vec<Session>,
    /// A sort key for finding the most recently played round: the time of the last change in
    /// milliseconds, raised if needed to exceed every earlier change in any round.
    pub order: i64,
    /// When the first step was made, in Unix milliseconds, or 0 for a round from format 1.
    pub begun: i64,
    /// How many times the round was renumbered because another round had its number. When two
    /// copies disagree, the copy with the higher count has the correct number.
    pub renumbered: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u64,
    pub game: Game,
    pub metadata: RoundMetadata,
    /// A copy of the round as it was when it ended with its best score. It is taken when an undo
    /// reopens the finished round, so that the result is not lost.
    pub best_finish: Option<Box<Round>>,
}

impl Round {
    pub fn new(number: u64, game: Game, kind: RoundKind, now: Timestamp) -> Self {
        let metadata = RoundMetadata {
            daily: kind.daily_date(),
            practice: kind.is_practice(),
            sprint: kind == RoundKind::Sprint,
            imported: kind == RoundKind::Imported,
            won: game.has_won(),
            last_step: now,
            last_change: now,
            ..RoundMetadata::default()
        };
        Self { number, game, metadata, best_finish: None }
    }

    /// Creates an imported round, which counts as practice and takes its id from the game's
    /// content. The round is marked as ended unless the game has no moves yet.
    pub fn from_imported_game(
        mut game: Game,
        player: Player,
        played_ms: u64,
        date: Timestamp,
    ) -> Self {
        game.clear_redo_history();
        let content = Record::text_for_round_id(&game);
        let mut round = Self::new(0, game, RoundKind::Imported, date);
        round.set_player(player);
        let metadata = &mut round.metadata;
        metadata.played_ms = played_ms;
        metadata.ended = round.game.steps() > 0;
        (metadata.sessions, metadata.begun) =
            (vec![Session::from_text_hash(&content)], date.as_millisecond());
        round
    }

    pub fn set_player(&mut self, player: Player) {
        (self.metadata.name, self.metadata.name_generation) = (player.name, player.generation);
    }

    pub fn kind(&self) -> RoundKind {
        let RoundMetadata { daily, practice, sprint, imported, .. } = self.metadata;
        RoundKind::from_fields(daily, practice, sprint, imported)
    }

    /// Marks the round as practice when it is found to repeat a daily challenge. Unlike
    /// [`Change::Practice`], this also works on a finished round.
    pub fn mark_as_practice(&mut self) {
        self.metadata.practice = true;
    }

    pub fn score(&self) -> u64 {
        self.game.score()
    }

    pub fn is_finished(&self) -> bool {
        self.metadata.ended || self.game.is_over()
    }

    pub fn is_assisted(&self) -> bool {
        let RoundMetadata { undos, hints, tutored, known_seed, .. } = self.metadata;
        undos > 0 || hints > 0 || tutored || known_seed
    }

    /// Returns the round's id, which stays the same when the round is played on or renumbered.
    pub fn id(&self) -> u64 {
        self.metadata.sessions.first().map_or(0, |first| first.id)
    }

    pub fn reference(&self) -> RoundRef {
        RoundRef { number: self.number, version: self.version() }
    }

    pub fn version(&self) -> RoundVersion {
        let (sessions, revision) = (self.metadata.sessions.clone(), self.metadata.revision);
        RoundVersion { sessions, revision, figures: (self.score(), self.game.steps() as u64) }
    }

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
            Change::Redo => step = Some(self.game.redo()?),
            Change::End => self.metadata.ended = true,
            Change::Hint => {
                self.record_assist();
                self.metadata.hints = self.metadata.hints.saturating_add(1);
            }
            Change::Tutor => {
                self.record_assist();
                self.metadata.tutored = true;
            }
            Change::Remark(subject) => self.metadata.remarks.push(subject.clone()),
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
            session_start.map_or(self.metadata.last_change, |arrival| arrival.at),
            now,
        );
        self.metadata.played_ms = self.metadata.played_ms.saturating_add(elapsed);
        elapsed
    }

    fn record_change(&mut self, session_start: Option<PlaySessionStart>, now: Timestamp) {
        let metadata = &mut self.metadata;
        metadata.last_change = now;
        let latest =
            session_start.map_or(metadata.order, |arrival| arrival.after.max(metadata.order));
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

    /// Returns whether the current score beats the round's earlier result, if it has one. The score
    /// does not count if the round became unranked practice after that result, as with autoplay.
    fn beats_best_finish(&self) -> bool {
        self.best_finish.as_ref().is_none_or(|finish| {
            self.score() > finish.score() && self.metadata.practice == finish.metadata.practice
        })
    }

    /// Returns the state that score lists show and replay. This is `self`, unless the round was
    /// reopened by undo and has not yet beaten the result it had then.
    pub fn state_for_score_lists(&self) -> &Self {
        self.best_finish_before_undo().unwrap_or(self)
    }

    /// Returns the round as it was when it ended, if an undo has reopened it and play since then
    /// has not beaten that score.
    pub fn best_finish_before_undo(&self) -> Option<&Self> {
        self.best_finish.as_deref().filter(|_| !self.beats_best_finish())
    }

    pub fn summary(&self) -> RoundSummary {
        let (listed, metadata) = (self.state_for_score_lists(), &self.metadata);
        let unassisted =
            if self.is_assisted() { metadata.unassisted_score } else { Some(self.score()) };
        let (setup, won) = (self.game.setup(), listed.game.has_won());
        RoundSummary {
            round: self.number,
            name: metadata.name.clone(),
            size: setup.size(),
            target: setup.target(),
            score: listed.score(),
            steps: listed.game.steps() as u64,
            max_tile: listed.game.board().max_tile(),
            won,
            finished: listed.is_finished(),
            undos: metadata.undos,
            hints: metadata.hints,
            practice: listed.metadata.practice,
            sprint: metadata.sprint,
            imported: metadata.imported,
            daily: metadata.daily,
            seconds: listed.metadata.played_ms / 1000,
            date: Timestamp::from_second(listed.metadata.last_step.as_second()).unwrap_or_default(),
            resumable: !self.is_finished(),
            unassisted_score: unassisted.filter(|_| !metadata.known_seed),
            played_at_ms: metadata.last_change.as_millisecond(),
            tile_times: listed.metadata.tile_times.clone(),
            internal: InternalSummaryFields {
                version: self.version(),
                earlier_finish: self
                    .best_finish_before_undo()
                    .map(|finish| finish.version().session_and_revision()),
                name_generation: metadata.name_generation,
                order: metadata.order,
                begun: metadata.begun,
                seed_date: daily::challenge_date_of(setup).filter(|_| !metadata.sprint),
                seed: setup.start_board().is_none().then(|| setup.seed()),
                known_seed: metadata.known_seed,
                tutored: metadata.tutored,
                unassisted_figures: metadata.unassisted_figures,
                given_up: listed.metadata.ended && !won && !listed.game.is_over(),
                last_tiles: listed.game.board().tiles().into(),
            },
        }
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
