//! The parts of a frame that ratatui's `Buffer` cannot hold: clickable areas and pictures.

use ratatui::layout::{Position, Rect};

use super::scene::PictureScene;
use crate::controls::Action;

/// The clickable areas and pictures that widgets register while a frame is drawn.
#[derive(Debug, Default)]
pub struct Overlay {
    /// The clickable areas and their actions. Where areas overlap, the one added last wins.
    click_targets: Vec<(Rect, Vec<Action>)>,
    /// The keys that have a button on screen, which the footer need not repeat.
    pub button_keys: Vec<String>,
    pub scenes: Vec<PictureScene>,
}

impl Overlay {
    pub fn add_click_target(&mut self, area: Rect, actions: &[Action]) {
        self.click_targets.push((area, actions.to_vec()));
    }

    pub fn click_actions_at(&self, position: Position) -> &[Action] {
        self.click_targets
            .iter()
            .rfind(|place| place.0.contains(position))
            .map_or(&[], |place| &place.1)
    }
}
