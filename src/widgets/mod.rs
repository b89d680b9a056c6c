//! The pieces that screens are drawn with. Each is a small struct of its inputs, and knows nothing
//! of the app. One with clickable parts is a `StatefulWidget` whose state is the frame's `Overlay`.

mod ascii;
mod block_font;
pub mod board;
mod board_page;
mod chance_chart;
mod charts;
mod comparison;
mod confetti;
mod figures;
mod footer;
mod form;
mod logo;
mod neighbours;
mod overlay;
mod page;
mod patch;
mod round_table;
mod shape_picker;
mod splits;
mod spread;
mod tabs;
mod timeline;

pub use ascii::AsciiOnly;
pub use block_font::BigNumber;
pub use board_page::BoardPage;
pub use chance_chart::ChanceChart;
pub use charts::{Columns, ScaledColumns, TileBars};
pub use comparison::Comparison;
pub use confetti::Confetti;
pub use figures::{FigureList, Figures};
pub use footer::{Banner, Footer, FooterRows};
pub use form::{Button, Buttons, Choice, MenuList, Stepper};
pub use logo::Logo;
pub use neighbours::{Neighbour, Neighbours};
pub use overlay::Overlay;
pub use page::{Page, centered, centered_line, centered_lines, stacked, wrapped_lines};
pub use patch::Patch;
pub use round_table::{Column, RoundTable};
pub use shape_picker::ShapePicker;
pub use splits::Splits;
pub use spread::Spread;
pub use tabs::{Switch, SwitchRow, TabRow};
pub use timeline::Timeline;
