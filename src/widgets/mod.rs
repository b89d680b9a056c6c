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
mod half_row_rect;
mod justify;
mod large;
mod logo;
mod overlay;
mod page;
mod right_to_left;
mod round_table;

pub mod scene;
mod scoreboard;
mod shape_picker;
mod splits;
mod tabs;
mod whole_cells;

pub use ascii::AsciiOnlyFilter;
pub use board_page::BoardPageLayout;
pub use calendar::Calendar;
pub use chance_chart::ChanceChart;
pub use charts::{ScoreBars, VerticalBars};
pub use confetti::Confetti;
pub use footer::{Banner, Footer, FooterAreas};
pub use form::{Button, ButtonPair, ChoiceRow, MenuList, Stepper};
pub use half_row_rect::HalfRowRect;
pub use justify::{justify_line, justify_or_stack_pair};
pub use large::{LargeNumber, LargeTile};
pub use logo::Logo;
pub use overlay::Overlay;
pub use page::{
    PageLayout, centered_columns, centered_rect, centered_rows, render_centered_line,
    render_centered_lines, stack_by_priority, wrapped_lines,
};
pub use right_to_left::RightToLeftFilter;
pub use round_table::{Column, RoundTable, rows_around};
pub use scoreboard::{LabeledValue, Scoreboard, render_heading, render_steps_and_max_tile};
pub use shape_picker::ShapePicker;
pub use splits::SplitTimesTable;
pub use tabs::{ClickableOption, ClickableOptionRow, TabRow};
pub use whole_cells::WholeCellBarFilter;
