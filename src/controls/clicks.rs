//! The places in a frame that answer a click.

use ratatui::layout::{Position, Rect};

use super::Action;

/// Filled while a frame is drawn. Where places overlap, the later one wins.
#[derive(Debug, Default)]
pub struct Clicks(Vec<(Rect, Vec<Action>)>);

impl Clicks {
    pub fn add(&mut self, area: Rect, actions: &[Action]) {
        self.0.push((area, actions.to_vec()));
    }

    pub fn at(&self, position: Position) -> &[Action] {
        self.0.iter().rfind(|place| place.0.contains(position)).map_or(&[], |place| &place.1)
    }
}
