//! One try at a drill. It goes on for several moves where the point is a merge or a rescue. A drill
//! from the player's own mistake also asks for the follow-up, without which the move may not help.

use crate::coach::{Drill, Ending, Feedback, Kind, Variation};
use crate::game::{Board, Direction, Step};

/// How many moves longer than the coach's line the player's may be.
const LEEWAY: usize = 2;

#[derive(Debug)]
pub struct Attempt {
    /// As it is turned for this try.
    pub drill: Drill,
    /// The coach's line after a correct first move, and the player's own so far.
    lines: Option<[Variation; 2]>,
    /// On the first move, which the drill is about.
    pub opening: Option<Feedback>,
    pub stage: Stage,
}

#[derive(Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The coach has yet to answer.
    Judging(Direction),
    Solved,
    /// Every move was good, but they ran out before the merge or the rescue.
    Unfinished,
    Missed(Box<Feedback>),
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        Self { drill, lines: None, opening: None, stage: Stage::Asking }
    }

    /// The board on which the player has to move, as a drill of its own.
    pub fn question(&self) -> Drill {
        Drill {
            board: self.progress().map_or(self.drill.board, |own| *own.board()),
            ..self.drill.clone()
        }
    }

    /// What the player is going on for, and the moves so far.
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

    /// Returns the step to picture. `None` if the feedback is on some other move.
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
            self.lines = self.model_line(&feedback).map(|model| [model.clone(), model]);
            // The player's own begins empty, and is dealt the same new tiles.
            self.lines.iter_mut().for_each(|[_, own]| own.steps.clear());
            self.opening = Some(feedback);
        }
        self.stage = Stage::Solved;
        let Some([_, own]) = &mut self.lines else { return Some(slide) };
        own.play(slide.direction)?;
        let [model, own] = self.lines.as_ref()?;
        let can_go_on = !own.board().is_stuck() && own.steps.len() < model.steps.len() + LEEWAY;
        if self.target().is_some() || self.needs_follow_up() {
            self.stage = if can_go_on { Stage::Asking } else { Stage::Unfinished };
        }
        own.steps.last().map(|step| step.0)
    }

    /// The merge or the rescue that the player has yet to reach.
    pub fn target(&self) -> Option<&Variation> {
        let has_target = self.opening.as_ref().is_some_and(has_target);
        self.progress().filter(|own| has_target && !own.has_ended())
    }

    fn needs_follow_up(&self) -> bool {
        self.drill.round.is_some() && self.progress().is_some_and(|own| own.steps.len() == 1)
    }

    /// `None` if the drill ends with its first move.
    fn model_line(&self, opening: &Feedback) -> Option<Variation> {
        if has_target(opening) {
            return opening.why.line.clone();
        }
        let is_won = opening.advice.wins_in(opening.played) == Some(1);
        let any_line = Variation::new(self.drill.board, Ending::Lasts, 0);
        (self.drill.round.is_some() && !is_won)
            .then(|| opening.why.line.clone().unwrap_or(any_line))
    }
}

/// The line of any other reason only shows how play might go on.
fn has_target(opening: &Feedback) -> bool {
    use Kind::{MissedChain, MissedCorner, MissedGoal, NoRoom};

    opening.why.line.is_some()
        && matches!(opening.why.kind(), MissedGoal | MissedChain | NoRoom | MissedCorner)
}
