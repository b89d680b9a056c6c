//! Reads the terminal on a thread of its own, since crossterm may block or spin there for good.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Message;
use super::system::ALT_IS_ESCAPE;
use crate::app::{Event, Input};
use crate::controls::Key;
use crate::game::Direction;

/// How long the rest of an arrow may trail its Esc on a slow link.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);

pub(super) fn forward(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let reader = Reader(sender);
        while event::read().and_then(|raw| reader.pass_on(raw)).is_ok() {}
        let _ = reader.0.send(Message::Stop);
    });
}

struct Reader(Sender<Message>);

impl Reader {
    fn send(&self, message: Message) -> io::Result<()> {
        self.0.send(message).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn press(&self, key: Key) -> io::Result<()> {
        self.send(Message::Event(Event::Input(Input::Key(key))))
    }

    fn pass_on(&self, raw: Raw) -> io::Result<()> {
        match raw {
            // Windows reports releases too.
            Raw::Key(key) if key.kind == KeyEventKind::Release => Ok(()),
            Raw::Key(key) if key.code == KeyCode::Esc => self.after_escape(),
            Raw::Key(key) => {
                // Esc and a letter in one read look like Alt and the letter, which nothing uses.
                if ALT_IS_ESCAPE && key.modifiers.contains(KeyModifiers::ALT) && is_typed(key.code)
                {
                    self.press(Key::Esc)?;
                }
                translate(key).map_or(Ok(()), |key| self.press(key))
            }
            Raw::Paste(text) => self.send(Message::Event(Event::Input(Input::Paste(text)))),
            Raw::Mouse(mouse) => self.send(Message::Mouse(mouse)),
            Raw::Resize(..) => self.send(Message::Resized),
            Raw::FocusGained | Raw::FocusLost => Ok(()),
        }
    }

    /// A sequence that arrives in two parts comes out of crossterm as Esc and then letters.
    fn after_escape(&self) -> io::Result<()> {
        match next_soon()? {
            Some(raw) if matches!(letter(&raw), Some('[' | 'O')) => self.finish_sequence(),
            next => {
                self.press(Key::Esc)?;
                next.map_or(Ok(()), |raw| self.pass_on(raw))
            }
        }
    }

    fn finish_sequence(&self) -> io::Result<()> {
        let mut sequence = String::new();
        while !sequence.ends_with(|c| ('@'..='~').contains(&c)) {
            let raw = event::read()?;
            let Some(next) = letter(&raw) else { return self.pass_on(raw) };
            sequence.push(next);
        }
        let key = match (sequence.as_str(), sequence.chars().last()) {
            ("200~", _) => return self.finish_paste(),
            ("5~", _) => Key::PageUp,
            ("6~", _) => Key::PageDown,
            ("1~", _) | (_, Some('H')) => Key::Home,
            ("4~", _) | (_, Some('F')) => Key::End,
            (_, Some('A')) => Key::Arrow(Direction::Up),
            (_, Some('B')) => Key::Arrow(Direction::Down),
            (_, Some('C')) => Key::Arrow(Direction::Right),
            (_, Some('D')) => Key::Arrow(Direction::Left),
            _ => return Ok(()),
        };
        self.press(key)
    }

    /// crossterm missed this paste's start, so it drops the end mark unseen. Only silence is left.
    fn finish_paste(&self) -> io::Result<()> {
        let mut text = String::new();
        while let Some(raw) = next_soon()? {
            text.extend(letter(&raw));
        }
        self.pass_on(Raw::Paste(text))
    }
}

fn next_soon() -> io::Result<Option<Raw>> {
    event::poll(ESCAPE_WAIT)?.then(event::read).transpose()
}

fn is_typed(code: KeyCode) -> bool {
    matches!(code, KeyCode::Char(_) | KeyCode::Enter)
}

fn letter(raw: &Raw) -> Option<char> {
    match translate(raw.as_key_press_event()?)? {
        Key::Char(c) => Some(c),
        _ => None,
    }
}

fn translate(key: KeyEvent) -> Option<Key> {
    let is_chord = key.modifiers.contains(KeyModifiers::CONTROL)
        && (ALT_IS_ESCAPE || !key.modifiers.contains(KeyModifiers::ALT));
    Some(match key.code {
        KeyCode::Char(c) if is_chord => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
