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
    /// Selects the neighbouring list row, setting value or replay step.
    Select(Direction),
    Page(Direction),
    /// Goes to the first or last row of a list, or step of a replay.
    JumpToEnd(Direction),
    /// A click on the list row or replay step with this index.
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
    /// Doubles the selected tile in the board editor, or the target tile of a custom game.
    DoubleValue,
    HalveValue,
    ClearCell,
    FindBetterMove,
    /// Plays the example sequence of moves that illustrates the coach's advice.
    ShowVariation,
    OpenLesson,
    PlayWithTutor,
    /// Switches between the example of what the better move leads to and that of the worse move.
    SwitchVariation,
    Back,
    HighScores,
    OpenDailyChallenge,
    /// Shows and copies a round's card.
    Share,
    FilterAssisted,
    PlayPause,
    Faster,
    Slower,
    Help,
    Redraw,
    Suspend,
    /// Asks for confirmation before leaving a running sprint for the menu. `AskQuit` asks before
    /// quitting the program.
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
