//! How a key or a click becomes an [`Action`]. Screens deal in actions, and never in keys.

mod action;
mod binding;
mod key;
mod key_map;

pub use action::{Action, cycled};
pub use binding::Binding;
pub use key::Key;
pub use key_map::{Control, KeyMap};
