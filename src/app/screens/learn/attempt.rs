//! One attempt at a drill. An attempt lasts several moves if the aim is to make a tile, free some
//! cells or return the largest tile to its corner. A drill made from the player's own mistake also
//! asks for a second move, because the first move may only help with the right follow-up.

use crate::coach::{Drill, DrillFeedback, ReasonKind, Variation, VariationEnding};
use crate::game::{Board, Direction, Step};

/// How many moves the player may use beyond the number in the coach's example solution.
const MAX_EXTRA_MOVES: usize = 2;

#[derive(Debug)]
pub struct DrillAttempt {
    /// The drill, with its board rotated or mirrored as it is shown in this attempt.
    pub drill: Drill,
    /// The coach's example solution, then the player's moves so far. Set after a correct first
    /// move, if the drill takes several moves.
    variations: Option<[Variation; 2]>,
    /// The coach's feedback on the first move, which is the move that the drill tests.
    pub first_move_feedback: Option<DrillFeedback>,
    pub stage: AttemptStage,
}

#[derive(Debug, PartialEq)]
pub enum AttemptStage {
    AwaitingMove,
    /// The player has chosen this move, and is waiting for the coach's feedback.
    AwaitingFeedback(Direction),
    Solved,
    /// Every move was good, but the player ran out of moves before reaching the drill's aim.
    OutOfMoves,
    Failed(Box<DrillFeedback>),
}

impl DrillAttempt {
    pub fn new(drill: Drill) -> Self {
        Self {
            drill,
            variations: None,
            first_move_feedback: None,
            stage: AttemptStage::AwaitingMove,
        }
    }

    /// Returns a copy of the drill with the board on which the player must move next.
    pub fn drill_for_next_move(&self) -> Drill {
        Drill {
            board: self.player_variation().map_or(self.drill.board, |own| *own.final_board()),
            ..self.drill.clone()
        }
    }

    /// Returns the player's moves so far and their aim, if the drill lasts more than one move.
    pub fn player_variation(&self) -> Option<&Variation> {
        self.variations.as_ref().map(|[_, own]| own)
    }

    pub fn displayed_board(&self) -> Board {
        let board = self.drill_for_next_move().board;
        let last_move = match (&self.stage, &self.first_move_feedback) {
            (AttemptStage::Failed(feedback), _) => Some(feedback.played),
            (AttemptStage::Solved, Some(feedback)) if self.variations.is_none() => {
                Some(feedback.played)
            }
            _ => None,
        };
        last_move.and_then(|direction| board.slide(direction)).map_or(board, |(after, _)| after)
    }

    /// Applies the coach's feedback, and returns the step to animate. Returns `None` if the
    /// feedback is not about the move being judged.
    pub fn apply_feedback(&mut self, feedback: DrillFeedback) -> Option<Step> {
        if (&self.stage, self.drill_for_next_move().board)
            != (&AttemptStage::AwaitingFeedback(feedback.played), feedback.advice.board)
        {
            return None;
        }
        let slide = Step {
            before: feedback.advice.board,
            direction: feedback.played,
            points: 0,
            spawned: 0,
        };
        let is_forgiven = self.first_move_feedback.is_some() && feedback.is_near_miss();
        if !feedback.is_correct() && !is_forgiven {
            self.stage = AttemptStage::Failed(Box::new(feedback));
            return Some(slide);
        }
        if self.first_move_feedback.is_none() {
            self.variations = self.coach_variation(&feedback).map(|coach| [coach.clone(), coach]);
            // The player's move sequence is an emptied copy of the coach's, so that both use the
            // same seed for new tiles.
            self.variations.iter_mut().for_each(|[_, own]| own.steps.clear());
            self.first_move_feedback = Some(feedback);
        }
        self.stage = AttemptStage::Solved;
        let Some([_, own]) = &mut self.variations else { return Some(slide) };
        own.play(slide.direction)?;
        let [coach, own] = self.variations.as_ref()?;
        let can_continue =
            !own.final_board().is_stuck() && own.steps.len() < coach.steps.len() + MAX_EXTRA_MOVES;
        if self.variation_with_pending_target().is_some() || self.needs_second_move() {
            self.stage =
                if can_continue { AttemptStage::AwaitingMove } else { AttemptStage::OutOfMoves };
        }
        own.steps.last().map(|step| step.0)
    }

    /// Returns the player's moves so far, if the drill has an aim (such as making a tile) that they
    /// have not yet reached.
    pub fn variation_with_pending_target(&self) -> Option<&Variation> {
        let has_target = self.first_move_feedback.as_ref().is_some_and(has_target);
        self.player_variation().filter(|own| has_target && !own.has_reached_ending())
    }

    fn needs_second_move(&self) -> bool {
        self.drill.round.is_some()
            && self.player_variation().is_some_and(|own| own.steps.len() == 1)
    }

    /// Returns the coach's example solution, or `None` if the drill ends after its first move.
    fn coach_variation(&self, feedback: &DrillFeedback) -> Option<Variation> {
        if has_target(feedback) {
            return feedback.explanation.good_line.clone();
        }
        let is_won = feedback.advice.moves_to_certain_win(feedback.played) == Some(1);
        let empty_variation = Variation::new(self.drill.board, VariationEnding::Survives, 0);
        (self.drill.round.is_some() && !is_won)
            .then(|| feedback.explanation.good_line.clone().unwrap_or(empty_variation))
    }
}

/// Returns whether the coach's example moves in `feedback` lead to an aim that the player must also
/// reach, such as making a tile. Other examples only show how play might continue.
fn has_target(feedback: &DrillFeedback) -> bool {
    use ReasonKind::{MissedChain, MissedCorner, MissedGoal, NoRoom};

    feedback.explanation.good_line.is_some()
        && matches!(feedback.explanation.kind(), MissedGoal | MissedChain | NoRoom | MissedCorner)
}
