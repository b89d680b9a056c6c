//! A round: a game together with its number, player, kind and times.

mod change;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::summary::InternalSummaryFields;
use super::{
    Player, PlayerId, PlayerName, RoundKind, RoundRef, RoundSummary, RoundVersion, Session, daily,
};
use crate::game::{Game, Tile};
use crate::notation::Record;

pub use change::{Change, ChangeOutcome, PlaySessionStart};

/// A round's metadata: everything except its number, setup and moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundMetadata {
    /// The name that the round was played under. Its player may have been renamed since.
    pub name: PlayerName,
    /// Absent before format 5. See [`Round::player`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
    /// In format 4, how many earlier players had given up `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_generation: Option<u32>,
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
    #[serde(skip_serializing_if = "TutorTally::is_empty")]
    pub tutor_tally: TutorTally,
    /// Whether the round has the tutor, whatever the setting says.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub always_tutored: bool,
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

/// How many moves the tutor let through in a round, and how many it held back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TutorTally {
    pub moves: u32,
    pub stops: u32,
}

impl TutorTally {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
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

    /// Returns who played the round. A round from before format 5 counts as played by an id of its
    /// own, so that a rename takes only those old rounds that it knows of.
    pub fn player(&self) -> Player {
        let id = self.metadata.player_id.unwrap_or(PlayerId(self.id()));
        Player { id, name: self.metadata.name.clone() }
    }

    pub fn set_player(&mut self, player: Player) {
        let metadata = &mut self.metadata;
        (metadata.name, metadata.player_id) = (player.name, Some(player.id));
        metadata.name_generation = None;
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
                player_id: metadata.player_id,
                name_generation: metadata.name_generation,
                order: metadata.order,
                begun: metadata.begun,
                seed_date: daily::challenge_date_of(setup).filter(|_| !metadata.sprint),
                seed: setup.start_board().is_none().then(|| setup.seed()),
                known_seed: metadata.known_seed,
                tutored: metadata.tutored,
                tutor_tally: metadata.tutor_tally,
                unassisted_figures: metadata.unassisted_figures,
                given_up: listed.metadata.ended && !won && !listed.game.is_over(),
                last_tiles: listed.game.board().tiles().into(),
            },
        }
    }
}
