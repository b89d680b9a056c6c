//! The actions that a player can request.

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
    ContinueRound,
    Yes,
    No,
    /// Discards the text or the choice being entered.
    Cancel,
    /// Goes to a neighbouring row, value or step.
    Select(Direction),
    Page(Direction),
    /// Goes to the first or last row or step.
    JumpToEnd(Direction),
    /// A click on the nth row or step.
    ClickItem(usize),
    ClickTab(usize),
    ClickMoment(usize),
    ClickShape(Size),
    /// Goes to the next tab of a screen.
    NextTab,
    NextSortOrder,
    NextPlayer,
    Delete,
    Confirm,
    Edit,
    /// Doubles a tile or a target.
    DoubleValue,
    HalveValue,
    ClearCell,
    FindBetterMove,
    /// Plays the variation that illustrates the coach's reason.
    ShowVariation,
    OpenLesson,
    /// Switches between the variations of the better move and the worse move.
    SwitchVariation,
    Back,
    HighScores,
    OpenDailyChallenge,
    /// Copies the daily challenge's result to the clipboard, for sharing.
    CopyDailyResult,
    FilterAssisted,
    PlayPause,
    Faster,
    Slower,
    Help,
    Redraw,
    Suspend,
    /// Asks for confirmation before leaving a running sprint. `AskQuit` does so before quitting.
    AskGiveUp,
    AskQuit,
    Quit,
}

impl Action {
    /// Returns the row selected after applying this action at row `index`, in a list of `count`
    /// rows with `page` rows visible at a time.
    pub fn index_after_scroll(self, index: usize, count: usize, page: usize) -> usize {
        let (direction, from, distance) = match self {
            Self::Select(direction) => (direction, index, 1),
            Self::Page(direction) => (direction, index, page.max(1)),
            Self::JumpToEnd(direction) => (direction, index, count),
            Self::ClickItem(row) => (Down, row, 0),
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

/// Returns the item before or after `current` in `choices`, wrapping around at the ends.
pub fn cycle_choice<T: Clone + PartialEq>(choices: &[T], current: &T, direction: Direction) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    let step = if matches!(direction, Up | Left) { choices.len().saturating_sub(1) } else { 1 };
    choices.iter().cycle().nth(index + step).unwrap_or(current).clone()
}
