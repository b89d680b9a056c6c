//! One file for each screen.

mod board_page;
mod game;
mod help;
mod lists;
mod menu;
mod new_game;
mod replay;
mod review;
mod round_table;
mod settings;
mod statistics;
mod too_small;

use super::canvas::Canvas;
use crate::app::Screen;

pub fn draw(canvas: &mut Canvas) {
    if let Some(needed) = canvas.app.needed_window() {
        return too_small::draw(canvas, needed);
    }
    match &canvas.app.screen {
        Screen::Menu(state) => menu::draw(canvas, state),
        Screen::NewGame(form) => new_game::draw(canvas, form),
        Screen::Game(play) => game::draw_play(canvas, play),
        Screen::Question(question) => game::draw_question(canvas, *question),
        Screen::Win { .. } => game::draw_win(canvas),
        Screen::GameOver => game::draw_game_over(canvas),
        Screen::Scores(table) => lists::draw_scores(canvas, table),
        Screen::History(history) => lists::draw_history(canvas, history),
        Screen::Statistics(size) => statistics::draw(canvas, *size),
        Screen::Replay(viewer) => replay::draw(canvas, viewer),
        Screen::Review(reviewing) => review::draw(canvas, reviewing),
        Screen::Settings(form) => settings::draw(canvas, form),
        Screen::Help { scroll } => help::draw(canvas, *scroll),
    }
}
