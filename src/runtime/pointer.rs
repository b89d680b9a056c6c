//! Turns the mouse's raw events into clicks, drags and turns of the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::Input;
use crate::controls::Clicks;
use crate::game::Direction;

/// How far a drag must go, in columns. A row counts as two.
const DRAG_DISTANCE: i32 = 4;

#[derive(Default)]
pub struct Pointer {
    /// Where the button went down, until that press has made its one move.
    pressed_at: Option<Position>,
}

impl Pointer {
    pub fn read(&mut self, mouse: MouseEvent, clicks: &Clicks) -> Vec<Input> {
        let here = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::ScrollUp => vec![Input::Wheel(Direction::Up)],
            MouseEventKind::ScrollDown => vec![Input::Wheel(Direction::Down)],
            MouseEventKind::Down(MouseButton::Left) => {
                let actions = clicks.at(here);
                self.pressed_at = actions.is_empty().then_some(here);
                actions.iter().copied().map(Input::Click).collect()
            }
            MouseEventKind::Drag(MouseButton::Left) | MouseEventKind::Up(MouseButton::Left) => {
                let way = self.pressed_at.and_then(|start| drag_direction(start, here));
                self.pressed_at.take_if(|_| way.is_some());
                way.map(Input::Drag).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
}

fn drag_direction(from: Position, to: Position) -> Option<Direction> {
    let across = i32::from(to.x) - i32::from(from.x);
    let down = 2 * (i32::from(to.y) - i32::from(from.y));
    let ways = [
        (-across, Direction::Left),
        (-down, Direction::Up),
        (down, Direction::Down),
        (across, Direction::Right),
    ];
    let (distance, way) = ways.into_iter().max_by_key(|way| way.0)?;
    (distance >= DRAG_DISTANCE).then_some(way)
}
