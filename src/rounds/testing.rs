//! Ready-made rounds for tests.

use jiff::{SignedDuration, Timestamp};

use super::{Change, ChangeOutcome, Player, PlayerId, Round, RoundKind, Session};
use crate::game::{Direction, Game, Setup};

/// Returns the time `second` seconds after noon UTC on 2026-12-25.
pub fn noon_plus_secs(second: i64) -> Timestamp {
    "2026-12-25T12:00:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_secs(second)
}

pub fn fresh_round(number: u64, seed: u64) -> Round {
    round_from_game(number, Game::new(Setup::classic(seed)))
}

/// Creates a round whose id is derived from `number` and the game's seed.
pub fn round_from_game(number: u64, game: Game) -> Round {
    let session = Session::from_text_hash(&format!("{number} {}", game.setup().seed()));
    let kind = RoundKind::for_new_round(game.setup(), Default::default);
    let mut round = Round::new(number, game, kind, noon_plus_secs(0));
    round.set_player(Player { id: PlayerId(session.id), name: "ada".into() });
    (round.metadata.sessions, round.metadata.begun) = (vec![session], number as i64);
    round
}

impl Round {
    pub fn apply(&mut self, change: &Change, now: Timestamp) -> Option<ChangeOutcome> {
        self.apply_with_session_start(None, change, now)
    }
}

/// Plays the first legal move, trying directions from index `first_direction`, one second after
/// the last change. Returns `false` if there is no legal move.
pub fn play_any_move(round: &mut Round, first_direction: usize) -> bool {
    let now = round.metadata.last_change + SignedDuration::from_secs(1);
    (0..4).any(|nth| {
        round.apply(&Change::Move(Direction::ALL[(first_direction + nth) % 4]), now).is_some()
    })
}

pub fn lost_round(number: u64, seed: u64) -> Round {
    let mut round = fresh_round(number, seed);
    while play_any_move(&mut round, 0) {}
    round
}
