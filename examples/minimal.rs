//! A whole 2048 on one page: `cargo run --example minimal`.
//!
//! The state is one enum. Each turn of the loop draws it, waits for a key, and replaces it.

use std::io;
use std::time::{SystemTime, UNIX_EPOCH};

use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Block;
use ratatui::{DefaultTerminal, Frame};
use tui_2048::game::{Direction, Game, Setup};
use tui_2048::widget::{BoardWidget, Theme};

enum Screen {
    Menu,
    Playing(Game),
    GameOver(Game),
}

fn main() -> io::Result<()> {
    // This takes over the terminal, and gives it back even after a panic.
    ratatui::run(run_event_loop)
}

fn run_event_loop(terminal: &mut DefaultTerminal) -> io::Result<()> {
    let theme = Theme::dark();
    let mut screen = Screen::Menu;
    loop {
        terminal.draw(|frame| screen.render(frame, &theme))?;
        // Any other event, such as a resize, just draws again.
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let is_ctrl_c = key.code.is_char('c') && key.modifiers.contains(KeyModifiers::CONTROL);
        match screen.update(key.code) {
            Some(next) if !is_ctrl_c => screen = next,
            _ => return Ok(()),
        }
    }
}

impl Screen {
    /// The screen that a key leads to, or `None` to quit.
    fn update(self, key: KeyCode) -> Option<Self> {
        match (self, key) {
            (_, KeyCode::Char('q' | 'Q')) | (Self::Menu, KeyCode::Char('n' | 'N')) => None,
            (Self::Menu | Self::GameOver(_), KeyCode::Char('y' | 'Y')) => {
                Some(Self::Playing(new_game()))
            }
            (Self::GameOver(_), KeyCode::Char('n' | 'N')) => Some(Self::Menu),
            (Self::Playing(mut game), key) => {
                if let Some(direction) = direction_for_key(key) {
                    game.play(direction);
                }
                Some(if game.is_over() { Self::GameOver(game) } else { Self::Playing(game) })
            }
            (unchanged, _) => Some(unchanged),
        }
    }

    fn render(&self, frame: &mut Frame, theme: &Theme) {
        frame.render_widget(Block::new().style(theme.style()), frame.area());
        let (game, prompt) = match self {
            Self::Menu => {
                let middle = frame.area().centered_vertically(Length(1));
                let question = "2048. Start a new game? (Y/N)".bold();
                return frame.render_widget(question.into_centered_line(), middle);
            }
            Self::Playing(game) if game.has_won() => (game, "You win! Play on, or quit with Q"),
            Self::Playing(game) => (game, "Arrows move, and Q quits"),
            Self::GameOver(game) => (game, "Game over. Play again? (Y/N)"),
        };
        let rows = Layout::vertical([Length(1), Fill(1), Length(1)]);
        let [heading, board, footer] = frame.area().layout(&rows);
        let score = format!("Score {}", game.score()).bold();
        frame.render_widget(score.into_centered_line(), heading);
        frame.render_widget(BoardWidget::new(game.board(), theme), board);
        frame.render_widget(Line::from(prompt).centered(), footer);
    }
}

fn new_game() -> Game {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Game::new(Setup::classic(now.as_nanos() as u64))
}

fn direction_for_key(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}
