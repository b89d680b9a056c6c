//! The widgets that screens are drawn with. Each is a small struct of its inputs, and knows nothing
//! of the app. A widget with clickable parts or pictures is a `StatefulWidget` whose state is the
//! frame's `Overlay`.

mod ascii;
mod block_font;
pub mod board;
mod board_page;
mod calendar;
mod chance_chart;
mod charts;
mod confetti;
mod footer;
mod form;
mod large;
mod logo;
mod overlay;
mod page;
mod patch;
mod round_table;
pub mod scene;
mod scoreboard;
mod shape_picker;
mod splits;
mod spread;
mod tabs;
mod whole_cells;

pub use ascii::AsciiOnlyFilter;
pub use board_page::BoardPage;
pub use calendar::Calendar;
pub use chance_chart::ChanceChart;
pub use charts::{Columns, ScoreBars};
pub use confetti::Confetti;
pub use footer::{Banner, Footer, FooterRows};
pub use form::{Button, Buttons, Choice, MenuList, Stepper};
pub use large::{LargeNumber, LargeTile};
pub use logo::Logo;
pub use overlay::Overlay;
pub use page::{
    Page, centered, centered_rows, render_centered_line, render_centered_lines, side_by_side,
    stacked, wrapped_lines,
};
pub use patch::Patch;
pub use round_table::{Column, RoundTable};
pub use scoreboard::{LabeledValue, Scoreboard, render_figures, render_heading};
pub use shape_picker::ShapePicker;
pub use splits::Splits;
pub use spread::{justify_or_stack_pair, spread};
pub use tabs::{ClickableOption, ClickableOptionRow, TabRow};
pub use whole_cells::WholeCellBarFilter;
