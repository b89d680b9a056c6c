//! Turns the mouse's raw reports into clicks, drags and turns of the wheel.

use ratatui::layout::Position;

use crate::controls::Action;
use crate::game::Direction;
use crate::widgets::Overlay;

/// How far the mouse must be dragged to slide the tiles, in columns. A row counts as two columns.
const MIN_DRAG_COLUMNS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MouseEvent {
    Pressed(Position),
    /// The pointer moved with the left button held, or the button was released.
    DraggedOrReleased(Position),
    Wheel(Direction),
}

impl MouseEvent {
    /// Decodes the button code of a mouse report. Ignores all but the left button and the wheel.
    pub fn from_button_code(button: u16, is_down: bool, place: Position) -> Option<Self> {
        const SHIFT_ALT_CTRL: u16 = 4 | 8 | 16;
        match button & !SHIFT_ALT_CTRL {
            0 if is_down => Some(Self::Pressed(place)),
            0 | 32 => Some(Self::DraggedOrReleased(place)),
            64 => Some(Self::Wheel(Direction::Up)),
            65 => Some(Self::Wheel(Direction::Down)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct MouseTracker {
    /// Where the current drag started. Cleared after a move, so each drag makes at most one move.
    drag_start: Option<Position>,
}

impl MouseTracker {
    pub fn actions_for_event(&mut self, mouse: MouseEvent, overlay: &Overlay) -> Vec<Action> {
        match mouse {
            MouseEvent::Wheel(direction) => vec![Action::Select(direction)],
            MouseEvent::Pressed(here) => {
                let actions = overlay.click_actions_at(here);
                self.drag_start = actions.is_empty().then_some(here);
                actions.to_vec()
            }
            MouseEvent::DraggedOrReleased(here) => {
                let direction = self.drag_start.and_then(|start| drag_direction(start, here));
                self.drag_start.take_if(|_| direction.is_some());
                direction.map(Action::Move).into_iter().collect()
            }
        }
    }
}

fn drag_direction(from: Position, to: Position) -> Option<Direction> {
    let across = i32::from(to.x) - i32::from(from.x);
    let down = 2 * (i32::from(to.y) - i32::from(from.y));
    let directions = [
        (-across, Direction::Left),
        (-down, Direction::Up),
        (down, Direction::Down),
        (across, Direction::Right),
    ];
    let (distance, direction) = directions.into_iter().max_by_key(|direction| direction.0)?;
    (distance >= MIN_DRAG_COLUMNS).then_some(direction)
}
