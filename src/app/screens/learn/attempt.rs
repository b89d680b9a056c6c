//! One attempt at a drill. It lasts several moves if the aim is a merge or a rescue. A drill made
//! from the player's own mistake also asks for a second move, without which the first may not help.

use crate::coach::{Drill, Ending, Feedback, Kind, Variation};
use crate::game::{Board, Direction, Step};

/// How many more moves than the coach's variation the player may use.
const MAX_EXTRA_MOVES: usize = 2;

#[derive(Debug)]
pub struct Attempt {
    /// The drill, with its board rotated or mirrored as it is shown in this attempt.
    pub drill: Drill,
    /// The coach's variation and the player's moves so far. Set after a correct first move.
    lines: Option<[Variation; 2]>,
    /// The coach's feedback on the first move, which is the move that the drill tests.
    pub opening: Option<Feedback>,
    pub stage: Stage,
}

#[derive(Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The player has chosen this move, and is waiting for the coach's feedback.
    Judging(Direction),
    Solved,
    /// Every move was good, but the player ran out of moves before the merge or the rescue.
    Unfinished,
    Missed(Box<Feedback>),
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        Self { drill, lines: None, opening: None, stage: Stage::Asking }
    }

    /// Returns a copy of the drill with the board on which the player must move next.
    pub fn question(&self) -> Drill {
        Drill {
            board: self.progress().map_or(self.drill.board, |own| *own.board()),
            ..self.drill.clone()
        }
    }

    /// Returns the player's moves so far and their aim, if the drill lasts more than one move.
    pub fn progress(&self) -> Option<&Variation> {
        self.lines.as_ref().map(|[_, own]| own)
    }

    pub fn board(&self) -> Board {
        let board = self.question().board;
        let last_move = match (&self.stage, &self.opening) {
            (Stage::Missed(feedback), _) => Some(feedback.played),
            (Stage::Solved, Some(opening)) if self.lines.is_none() => Some(opening.played),
            _ => None,
        };
        last_move.and_then(|direction| board.slide(direction)).map_or(board, |(after, _)| after)
    }

    /// Applies the coach's feedback, and returns the step to animate. Returns `None` if the
    /// feedback is not about the move being judged.
    pub fn take(&mut self, feedback: Feedback) -> Option<Step> {
        if (&self.stage, self.question().board)
            != (&Stage::Judging(feedback.played), feedback.advice.board)
        {
            return None;
        }
        let slide = Step {
            before: feedback.advice.board,
            direction: feedback.played,
            points: 0,
            spawned: 0,
        };
        let is_forgiven = self.opening.is_some() && feedback.is_near_miss();
        if !feedback.is_correct() && !is_forgiven {
            self.stage = Stage::Missed(Box::new(feedback));
            return Some(slide);
        }
        if self.opening.is_none() {
            self.lines = self.coach_variation(&feedback).map(|model| [model.clone(), model]);
            // The player's variation starts empty, and uses the same seed for new tiles as the
            // coach's.
            self.lines.iter_mut().for_each(|[_, own]| own.steps.clear());
            self.opening = Some(feedback);
        }
        self.stage = Stage::Solved;
        let Some([_, own]) = &mut self.lines else { return Some(slide) };
        own.play(slide.direction)?;
        let [model, own] = self.lines.as_ref()?;
        let can_continue =
            !own.board().is_stuck() && own.steps.len() < model.steps.len() + MAX_EXTRA_MOVES;
        if self.target().is_some() || self.needs_follow_up() {
            self.stage = if can_continue { Stage::Asking } else { Stage::Unfinished };
        }
        own.steps.last().map(|step| step.0)
    }

    /// Returns the player's variation if it has a merge or a rescue still to reach.
    pub fn target(&self) -> Option<&Variation> {
        let has_target = self.opening.as_ref().is_some_and(has_target);
        self.progress().filter(|own| has_target && !own.has_ended())
    }

    fn needs_follow_up(&self) -> bool {
        self.drill.round.is_some() && self.progress().is_some_and(|own| own.steps.len() == 1)
    }

    /// Returns the coach's variation, or `None` if the drill ends after its first move.
    fn coach_variation(&self, opening: &Feedback) -> Option<Variation> {
        if has_target(opening) {
            return opening.why.line.clone();
        }
        let is_won = opening.advice.wins_in(opening.played) == Some(1);
        let any_line = Variation::new(self.drill.board, Ending::Lasts, 0);
        (self.drill.round.is_some() && !is_won)
            .then(|| opening.why.line.clone().unwrap_or(any_line))
    }
}

/// Returns whether the feedback's variation ends in something for the player to reach. For other
/// kinds of reason, the variation only shows how play might continue.
fn has_target(opening: &Feedback) -> bool {
    use Kind::{MissedChain, MissedCorner, MissedGoal, NoRoom};

    opening.why.line.is_some()
        && matches!(opening.why.kind(), MissedGoal | MissedChain | NoRoom | MissedCorner)
}
