//! Text shown to the player: translation, formatting, sanitising and fitting to a width.

mod dates;
pub mod decoding;
mod fitting;
mod language;
mod numbers;
pub mod speech;

pub use dates::{format_date, format_relative_date};
pub use fitting::{
    capitalized, clip_to_width, end_right_to_left, has_right_to_left, join_with_dots_to_fit,
    strip_unprintable, truncate_with_ellipsis, wrap_to_width,
};
pub use language::{Language, Texts};
pub use numbers::{
    abbreviate_number, format_percent, format_seconds, format_time_gap, format_time_with_tenths,
    tile_label,
};

/// Translates a message and fills in its variables: `tr!(texts, "game-round", round = 3)`.
macro_rules! tr {
    ($texts:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $texts.format($id, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use tr;
