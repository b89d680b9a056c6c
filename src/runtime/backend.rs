//! A ratatui backend that sends each frame as one synchronized write, and an unchanged one not at
//! all. Unlike the stock one it writes true 16-colour codes, and leaves out the ink of blank cells.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::system;

const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

pub struct FrameBackend {
    /// Kept, so that drawing need not ask the system.
    pub size: Size,
    pub write_time: Option<Duration>,
    frame: Vec<u8>,
    pen: Pen,
}

/// The style that the terminal is writing in.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl FrameBackend {
    pub fn new(size: Size) -> Self {
        Self { size, write_time: None, frame: BEGIN_FRAME.to_vec(), pen: Pen::default() }
    }

    pub fn ring(&mut self) {
        self.frame.push(0x07);
    }

    fn take_up_pen_for(&mut self, cell: &Cell) -> io::Result<()> {
        let (old, mut new) = (self.pen, Pen { fg: cell.fg, bg: cell.bg, modifier: cell.modifier });
        if new.fg == Color::Indexed(0) {
            // Many terminals show bold black as grey.
            new.modifier -= Modifier::BOLD;
        }
        if cell.symbol() == " " && !(old.modifier | new.modifier).contains(Modifier::REVERSED) {
            new = Pen { bg: new.bg, ..old };
        }
        if new == old {
            return Ok(());
        }
        let out = &mut self.frame;
        out.extend(b"\x1b[");
        for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
            if old.modifier.contains(modifier) != new.modifier.contains(modifier) {
                write!(out, "{};", if new.modifier.contains(modifier) { on } else { off })?;
            }
        }
        for (was, color, base) in [(old.fg, new.fg, 30), (old.bg, new.bg, 40)] {
            match color {
                _ if color == was => {}
                Color::Rgb(red, green, blue) => {
                    write!(out, "{};2;{red};{green};{blue};", base + 8)?
                }
                Color::Indexed(index @ ..8) => write!(out, "{};", base + index)?,
                Color::Indexed(index @ ..16) => write!(out, "{};", base + 60 + index - 8)?,
                Color::Indexed(index) => write!(out, "{};5;{index};", base + 8)?,
                _ => write!(out, "{};", base + 9)?,
            }
        }
        out.pop();
        out.push(b'm');
        self.pen = new;
        Ok(())
    }
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, changes: I) -> io::Result<()> {
        let mut cursor: Option<Position> = None;
        for (x, y, cell) in changes {
            match cursor.filter(|cursor| cursor.y == y && cursor.x <= x) {
                Some(cursor) if cursor.x == x => {}
                Some(cursor) => write!(self.frame, "\x1b[{}C", x - cursor.x)?,
                None => write!(self.frame, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            self.take_up_pen_for(cell)?;
            let symbol = cell.symbol();
            self.frame.extend(symbol.as_bytes());
            // Terminals disagree on the width of emoji and accents, so the cursor is set afresh.
            let is_plain = symbol.len() <= 3;
            cursor = is_plain.then(|| Position::new(x + symbol.width() as u16, y));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.frame.len() == BEGIN_FRAME.len() {
            return Ok(());
        }
        self.frame.extend(END_FRAME);
        let began = Instant::now();
        let written = system::write_at_once(&self.frame);
        self.write_time = Some(began.elapsed());
        self.frame.truncate(BEGIN_FRAME.len());
        written
    }

    /// Only ever part of a frame, so the blank screen is not seen.
    fn clear(&mut self) -> io::Result<()> {
        self.frame.truncate(BEGIN_FRAME.len());
        self.frame.extend(b"\x1b[0m\x1b[2J");
        self.pen = Pen::default();
        Ok(())
    }

    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    // The cursor is hidden for as long as the game has the terminal, so there is nothing to do.

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> io::Result<()> {
        Ok(())
    }
}
