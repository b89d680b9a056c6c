//! What a player owns, as plain values: rounds, scores, settings, themes and language.

mod color;
pub mod daily;
mod keys;
mod language;
mod ledger;
mod notice;
mod round;
mod settings;
mod statistics;
mod summary;
#[cfg(test)]
pub mod testing;
pub mod text;
mod theme;

pub use color::ColorDepth;
pub use keys::{Bindings, Control, Key};
pub use language::{Language, Texts};
pub use ledger::Ledger;
pub use notice::Notice;
pub use round::{Deed, Facts, Round};
pub use settings::{Animation, Name, Setting, Settings};
pub use statistics::Statistics;
pub use summary::Summary;
pub use theme::{Palette, Theme};
