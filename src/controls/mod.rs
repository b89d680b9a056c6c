//! Translates keys and clicks into [`Action`]s, so that screens handle actions rather than keys.

mod action;
mod binding;
mod key;
mod key_map;

pub use action::{Action, cycle_choice};
pub use binding::Binding;
pub use key::Key;
pub use key_map::{Control, KeyMap};
