//! Tests that drive the app with key presses and a fake clock, without a terminal.

mod any_board;
mod assist;
mod coaching;
mod daily;
mod drawing;
mod learning;
mod lists;
mod menu;
mod past_rounds;
mod play;
mod players;
mod right_round;
mod scores;
mod settings;
mod sharing;
mod sprint;
mod tutor;
mod winning;
