//! One try at a drill. It goes on for several moves where the point is a merge or a rescue.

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
    Missed(Box<Feedback>),
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        Self { drill, lines: None, opening: None, stage: Stage::Asking }
    }

    /// The board on which the player has to move, as a drill of its own.
    pub fn question(&self) -> Drill {
        let Some([model, own]) = &self.lines else { return self.drill.clone() };
        let next = model.steps.get(own.steps.len()).filter(|step| step.0.before == *own.board());
        let answers = Vec::from_iter(next.map(|step| step.0.direction));
        Drill { board: *own.board(), answers, ..self.drill }
    }

    /// What the player is going on for, and the moves so far.
    pub fn progress(&self) -> Option<&Variation> {
        self.lines.as_ref().map(|[_, own]| own)
    }

    pub fn board(&self) -> Board {
        let board = self.question().board;
        let last_move = match (&self.stage, &self.opening) {
            (Stage::Missed(verdict), _) => Some(verdict.played),
            (Stage::Solved, Some(opening)) if self.lines.is_none() => Some(opening.played),
            _ => None,
        };
        last_move.and_then(|way| board.slide(way)).map_or(board, |(after, _)| after)
    }

    /// Returns the step to picture. `None` if the verdict is on some other move.
    pub fn take(&mut self, verdict: Feedback) -> Option<Step> {
        if (&self.stage, self.question().board) != (&Stage::Judging(verdict.played), verdict.board)
        {
            return None;
        }
        let slide =
            Step { before: verdict.board, direction: verdict.played, points: 0, spawned: 0 };
        if !verdict.is_correct() {
            self.stage = Stage::Missed(Box::new(verdict));
            return Some(slide);
        }
        if self.opening.is_none() {
            let model = verdict.why.line.clone().filter(|line| goes_on(line, &verdict));
            self.lines =
                model.map(|model| [model.clone(), Variation::new(model.start, model.ending)]);
            self.opening = Some(verdict);
        }
        self.stage = Stage::Solved;
        let Some([model, own]) = &mut self.lines else { return Some(slide) };
        own.play_like(model, slide.direction)?;
        let is_over = own.has_ended() || own.board().is_stuck();
        if !is_over && own.steps.len() < model.steps.len() + LEEWAY {
            self.stage = Stage::Asking;
        }
        own.steps.last().map(|step| step.0)
    }
}

/// The line of any other reason only shows how play might go on.
fn goes_on(line: &Variation, verdict: &Feedback) -> bool {
    matches!(line.ending, Ending::Room | Ending::Cornered)
        || verdict.why.kind() == Kind::MissedChain
}
