//! A numbered game, and all that is known of it besides its moves.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Name, Summary};
use crate::game::{Direction, Game};

/// A longer gap between two keys is a pause, not play.
const LONGEST_THOUGHT_MS: u64 = 60_000;

/// Anything that changes a round. The screen and the journal both apply these, so they agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Move(Direction),
    Undo,
    Redo,
    /// Finishes a round that could have gone on.
    End,
    Hint,
    Autoplay,
    Rename(Name),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub name: Name,
    pub daily: Option<Date>,
    pub practice: bool,
    /// Outlasts an undo of the winning move.
    pub won: bool,
    pub ended: bool,
    pub undos: u64,
    pub hints: u64,
    /// The score of a finish that came before any undo or hint.
    pub unassisted_finish: Option<u64>,
    pub played_ms: u64,
    pub last_step: Timestamp,
    pub last_deed: Timestamp,
    /// How many deeds have been applied.
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub number: u64,
    pub game: Game,
    pub facts: Facts,
    /// The round as it stood at its best finish, once an undo has reopened it.
    pub best_finish: Option<Box<Round>>,
}

impl Round {
    pub fn new(number: u64, game: Game, name: Name, now: Timestamp) -> Self {
        let facts = Facts {
            name,
            practice: game.setup().start().is_some(),
            won: game.position().won,
            last_step: now,
            last_deed: now,
            ..Facts::default()
        };
        Self { number, game, facts, best_finish: None }
    }

    pub fn score(&self) -> u64 {
        self.game.position().score
    }

    pub fn is_finished(&self) -> bool {
        self.facts.ended || self.game.is_over()
    }

    pub fn is_assisted(&self) -> bool {
        self.facts.undos > 0 || self.facts.hints > 0
    }

    /// Returns false, and changes nothing, if the deed is not possible.
    pub fn apply(&mut self, deed: &Deed, now: Timestamp) -> bool {
        let finished = self.is_finished();
        match deed {
            Deed::Undo if self.game.steps() == 0 => return false,
            Deed::Undo => self.undo(finished),
            _ if finished => return false,
            Deed::Move(direction) if self.game.play(*direction).is_none() => return false,
            Deed::Redo if self.game.redo().is_none() => return false,
            Deed::Move(_) | Deed::Redo => self.facts.last_step = now,
            Deed::End => self.facts.ended = true,
            Deed::Hint => self.facts.hints = self.facts.hints.saturating_add(1),
            Deed::Autoplay => self.facts.practice = true,
            Deed::Rename(name) => self.facts.name = name.clone(),
        }
        let facts = &mut self.facts;
        let gap = u64::try_from(now.as_millisecond() - facts.last_deed.as_millisecond());
        let thought = gap.ok().filter(|&gap| gap <= LONGEST_THOUGHT_MS).unwrap_or(0);
        facts.played_ms = facts.played_ms.saturating_add(thought);
        facts.last_deed = now;
        facts.won |= self.game.position().won;
        facts.revision = facts.revision.wrapping_add(1);
        true
    }

    fn undo(&mut self, reopening: bool) {
        if reopening && !self.is_assisted() {
            self.facts.unassisted_finish = Some(self.score());
        }
        if reopening && self.passes_best_finish() {
            self.best_finish = None;
            self.best_finish = Some(Box::new(self.clone()));
        }
        self.game.undo();
        self.facts.ended = false;
        self.facts.undos = self.facts.undos.saturating_add(1);
    }

    /// A line that autoplay has touched never displaces a finish that counts.
    fn passes_best_finish(&self) -> bool {
        self.best_finish.as_ref().is_none_or(|finish| {
            self.score() > finish.score() && self.facts.practice == finish.facts.practice
        })
    }

    /// The result that the lists show and replay.
    pub fn listed(&self) -> &Self {
        self.best_finish.as_deref().filter(|_| !self.passes_best_finish()).unwrap_or(self)
    }

    pub fn summary(&self) -> Summary {
        let (listed, facts) = (self.listed(), &self.facts);
        let unassisted =
            if self.is_assisted() { facts.unassisted_finish } else { Some(self.score()) };
        Summary {
            round: self.number,
            name: facts.name.clone(),
            size: self.game.setup().size(),
            target: self.game.setup().target(),
            score: listed.score(),
            steps: listed.game.steps() as u64,
            max_tile: listed.game.board().max_tile(),
            won: facts.won,
            finished: listed.is_finished(),
            undos: facts.undos,
            hints: facts.hints,
            practice: listed.facts.practice,
            daily: facts.daily,
            seconds: listed.facts.played_ms / 1000,
            date: Timestamp::from_second(listed.facts.last_step.as_second()).unwrap_or_default(),
            resumable: !self.is_finished(),
            unassisted_score: unassisted,
            played_at_ms: facts.last_deed.as_millisecond(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::testing::{at, fresh_round, lost_round, play_any_move};

    #[test]
    fn undo_at_game_over_keeps_the_result_until_the_new_line_passes_it() {
        let mut round = lost_round(1, 3);
        let result = round.summary();
        for _ in 0..30 {
            assert!(round.apply(&Deed::Undo, at(0)));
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
        round.apply(&Deed::Undo, at(0));
        round.apply(&Deed::Autoplay, at(0));
        assert!(round.facts.practice);
        assert_eq!((round.summary().score, round.summary().practice), (score, false));
    }

    #[test]
    fn time_played_leaves_out_pauses_and_a_clock_set_back() {
        let mut round = fresh_round(1, 3);
        for second in [2, 62, 200, 100, 103] {
            round.apply(&Deed::Hint, at(second));
        }
        assert_eq!(round.summary().seconds, 2 + 60 + 3);
    }

    #[test]
    fn an_impossible_deed_changes_nothing() {
        let (mut fresh, mut lost) = (fresh_round(1, 3), lost_round(1, 3));
        assert!(!fresh.apply(&Deed::Undo, at(5)) && !fresh.apply(&Deed::Redo, at(5)));
        assert!(!lost.apply(&Deed::Hint, at(5)));
        assert_eq!((fresh, lost), (fresh_round(1, 3), lost_round(1, 3)));
    }
}
