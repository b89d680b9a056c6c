//! What a player can ask for.

use crate::game::Direction::{self, Down, Left, Up};
use crate::game::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    NewRound,
    Hint,
    Autoplay,
    Review,
    /// Goes back to an unfinished round.
    Continue,
    Yes,
    No,
    /// Leaves what was being typed or chosen as it was.
    Cancel,
    /// Goes to a neighbouring row, value or step.
    Select(Direction),
    Page(Direction),
    /// Goes as far as possible.
    Jump(Direction),
    /// A click on the nth row or step.
    Pick(usize),
    PickTab(usize),
    PickMoment(usize),
    PickShape(Size),
    /// Goes to the next tab of a screen.
    NextTab,
    NextOrder,
    NextPlayer,
    Delete,
    Confirm,
    Edit,
    /// Doubles a tile or a target.
    Raise,
    Lower,
    Clear,
    FindBetter,
    /// Plays the line that a reason rests on.
    ShowLine,
    Lesson,
    /// Goes between the line of the better move and that of the worse.
    Flip,
    Back,
    HighScores,
    Daily,
    /// Puts the line to share on the clipboard.
    Copy,
    FilterAssisted,
    PlayPause,
    Faster,
    Slower,
    Help,
    Redraw,
    Suspend,
    /// These two leave a running sprint, after a question.
    AskGiveUp,
    AskQuit,
    Quit,
}

impl Action {
    /// Where the action leads from `index`, among `count` rows of which `page` are in view.
    pub fn scrolled(self, index: usize, count: usize, page: usize) -> usize {
        let (direction, from, distance) = match self {
            Self::Select(direction) => (direction, index, 1),
            Self::Page(direction) => (direction, index, page.max(1)),
            Self::Jump(direction) => (direction, index, count),
            Self::Pick(row) => (Down, row, 0),
            _ => (Down, index, 0),
        };
        let moved = if matches!(direction, Up | Left) {
            from.saturating_sub(distance)
        } else {
            from + distance
        };
        moved.min(count.saturating_sub(1))
    }
}

/// The neighbour of `current` among `choices`, going round at the ends.
pub fn cycled<T: Clone + PartialEq>(choices: &[T], current: &T, direction: Direction) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    let step = if matches!(direction, Up | Left) { choices.len().saturating_sub(1) } else { 1 };
    choices.iter().cycle().nth(index + step).unwrap_or(current).clone()
}
