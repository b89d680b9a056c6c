//! What the tutor needs to know after a move.

use super::{Advice, Cancel, Grade, Kind, Level, Mistake, advise, goal};
use crate::game::{Board, Direction, Step, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub step: Step,
    /// About the board on which the move was chosen.
    pub advice: Advice,
    /// The move itself, if it was a blunder.
    pub blunder: Option<Mistake>,
    /// A blunder that looks harmless, and could be the next move.
    pub trap: Option<Mistake>,
}

impl Check {
    /// `None` if cancelled.
    pub fn of(step: Step, after: &Board, target: Tile, cancel: &Cancel) -> Option<Self> {
        let ask = |board| advise(board, goal(board, target), Level::Coach, cancel);
        let (advice, next) = (ask(&step.before)?, ask(after)?);
        // Anyone can see that a move pulls the corner, so that is no trap.
        let mut traps = next
            .ways()
            .filter(|&way| !next.pulls_corner(way))
            .filter_map(|way| blunder(&next, way, cancel));
        let trap = traps.find(|trap| matches!(trap.why.kind(), Kind::ForcedMove | Kind::NoRoom));
        let blunder = blunder(&advice, step.direction, cancel).filter(|_| !after.is_stuck());
        (!cancel.is_requested()).then_some(Self { step, advice, blunder, trap })
    }
}

fn blunder(advice: &Advice, way: Direction, cancel: &Cancel) -> Option<Mistake> {
    let mut mistake = Mistake::judge(advice, way, 0)
        .filter(|m| m.grade() == Grade::Blunder && m.is_confirmed(cancel))?;
    mistake.work_out(cancel);
    Some(mistake)
}
