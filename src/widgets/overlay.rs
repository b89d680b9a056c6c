//! What a frame holds besides its cells.

use ratatui::layout::{Position, Rect};

use super::scene::Scene;
use crate::controls::Action;

/// Filled while a frame is drawn.
#[derive(Debug, Default)]
pub struct Overlay {
    /// The places that answer a click. Where they overlap, the later one wins.
    clicks: Vec<(Rect, Vec<Action>)>,
    /// The keys that have a button on screen, which the footer need not repeat.
    pub button_keys: Vec<String>,
    pub scenes: Vec<Scene>,
}

impl Overlay {
    pub fn add_click(&mut self, area: Rect, actions: &[Action]) {
        self.clicks.push((area, actions.to_vec()));
    }

    pub fn click_at(&self, position: Position) -> &[Action] {
        self.clicks.iter().rfind(|place| place.0.contains(position)).map_or(&[], |place| &place.1)
    }
}
