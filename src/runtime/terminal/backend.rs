//! A ratatui backend that sends each frame as one synchronized update, and sends nothing for an
//! unchanged frame. Unlike ratatui's own backend, it writes the 16 basic colours with their short
//! ANSI codes, and does not set a foreground colour for blank cells.

use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

const BEGIN_SYNCED_UPDATE: &[u8] = b"\x1b[?2026h";
const END_SYNCED_UPDATE: &[u8] = b"\x1b[?2026l";

const BOLD_OFF_CODE: u8 = 22;
/// Each text attribute, with the escape sequence (SGR) codes that turn it on and off. Some
/// attributes share an off code.
const ATTRIBUTE_CODES: [(Modifier, u8, u8); 9] = [
    (Modifier::BOLD, 1, BOLD_OFF_CODE),
    (Modifier::DIM, 2, BOLD_OFF_CODE),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::SLOW_BLINK, 5, 25),
    (Modifier::RAPID_BLINK, 6, 25),
    (Modifier::REVERSED, 7, 27),
    (Modifier::HIDDEN, 8, 28),
    (Modifier::CROSSED_OUT, 9, 29),
];

/// The attributes that show even on a blank cell.
const VISIBLE_ON_BLANKS: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

pub struct FrameBackend {
    /// The window size, cached so that drawing needs no system call.
    pub size: Size,
    frame: Vec<u8>,
    /// The row and column of each cell that the last call of `draw` wrote, in reading order.
    written_cells: Vec<(u16, u16)>,
    current_style: TextStyleState,
    /// The last position given to the cursor, or `None` if drawing has moved the cursor since.
    cursor: Option<Position>,
    is_cursor_shown: bool,
}

/// The colours and attributes that the terminal applies to the next character.
#[derive(Clone, Copy, Default, PartialEq)]
struct TextStyleState {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl FrameBackend {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            frame: BEGIN_SYNCED_UPDATE.to_vec(),
            written_cells: Vec::new(),
            current_style: TextStyleState::default(),
            cursor: None,
            is_cursor_shown: false,
        }
    }

    /// Returns the frame's buffer, so that the caller can append other escape sequences.
    pub fn frame_bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.frame
    }

    /// Adds `cells` to the frame, skipping any that the last call to `draw` already wrote.
    pub fn redraw_unwritten_cells(&mut self, mut cells: Vec<(Position, Cell)>) -> io::Result<()> {
        cells.retain(|(place, _)| self.written_cells.binary_search(&(place.y, place.x)).is_err());
        self.draw(cells.iter().map(|(place, cell)| (place.x, place.y, cell)))
    }

    /// Returns the finished frame and starts a new one, or returns `None` if nothing was written.
    pub fn take_frame(&mut self) -> Option<Vec<u8>> {
        if self.frame.len() == BEGIN_SYNCED_UPDATE.len() {
            return None;
        }
        self.frame.extend(END_SYNCED_UPDATE);
        Some(std::mem::replace(&mut self.frame, BEGIN_SYNCED_UPDATE.to_vec()))
    }

    fn switch_to_cell_style(&mut self, cell: &Cell) -> io::Result<()> {
        let (old, mut new) = (
            self.current_style,
            TextStyleState { fg: cell.fg, bg: cell.bg, modifier: cell.modifier },
        );
        if new.fg == Color::Indexed(0) {
            // Turn bold off for black text, since many terminals show bold black as grey.
            new.modifier -= Modifier::BOLD;
        }
        if cell.symbol() == " " && !(old.modifier | new.modifier).intersects(VISIBLE_ON_BLANKS) {
            new = TextStyleState { bg: new.bg, ..old };
        }
        if new != old {
            write!(self.frame, "\x1b[{}m", old.transition_codes(new).join(";"))?;
            self.current_style = new;
        }
        Ok(())
    }

    fn set_cursor_shown(&mut self, shown: bool) {
        if std::mem::replace(&mut self.is_cursor_shown, shown) != shown {
            self.frame.extend(if shown { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }
}

impl TextStyleState {
    fn transition_codes(self, new: Self) -> Vec<String> {
        let lost = ATTRIBUTE_CODES
            .iter()
            .filter(|a| self.modifier.contains(a.0) && !new.modifier.contains(a.0));
        let mut off_codes: Vec<u8> = lost.map(|attribute| attribute.2).collect();
        // The Linux console implements a bright foreground as a dark colour plus bold, so bold must
        // be turned off when the bright colour ends.
        if is_bright(self.fg) && !is_bright(new.fg) && !off_codes.contains(&BOLD_OFF_CODE) {
            off_codes.push(BOLD_OFF_CODE);
        }
        let needs_foreground =
            new.fg != self.fg || is_bright(new.fg) && off_codes.contains(&BOLD_OFF_CODE);
        let is_off =
            |(modifier, _, off): &&_| !self.modifier.contains(*modifier) || off_codes.contains(off);
        let on_codes = ATTRIBUTE_CODES
            .iter()
            .filter(|a| new.modifier.contains(a.0))
            .filter(is_off)
            .map(|a| a.1);
        let mut codes: Vec<_> =
            off_codes.iter().copied().chain(on_codes).map(|code| code.to_string()).collect();
        codes.extend(needs_foreground.then(|| color_code(new.fg, 30)));
        codes.extend((new.bg != self.bg).then(|| color_code(new.bg, 40)));
        codes
    }
}

fn is_bright(color: Color) -> bool {
    matches!(color, Color::Indexed(8..16))
}

/// Returns the escape sequence (SGR) parameters that select `color`. `base` is 30 for a foreground
/// colour and 40 for a background colour.
fn color_code(color: Color, base: u8) -> String {
    use Color::*;

    let named = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match color {
        Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        Indexed(index @ ..8) => (base + index).to_string(),
        Indexed(index @ ..16) => (base + 60 + index - 8).to_string(),
        Indexed(index) => format!("{};5;{index}", base + 8),
        _ => match named.iter().position(|&name| name == color) {
            Some(index) => color_code(Indexed(index as u8), base),
            None => (base + 9).to_string(),
        },
    }
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, changes: I) -> io::Result<()> {
        let mut changes: Vec<_> = changes.collect();
        self.written_cells = changes.iter().map(|&(x, y, _)| (y, x)).collect();
        // Group the cells by background, since a colour change costs more bytes than a cursor move.
        changes.sort_by_key(|(_, _, cell)| match cell.bg {
            Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
            Color::Indexed(index) => u32::from(index),
            _ => 0,
        });
        let mut cursor: Option<Position> = None;
        for (x, y, cell) in changes {
            match cursor.filter(|cursor| cursor.y == y && cursor.x <= x) {
                Some(cursor) if cursor.x == x => {}
                Some(cursor) => write!(self.frame, "\x1b[{}C", x - cursor.x)?,
                None => write!(self.frame, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            self.cursor = None;
            self.switch_to_cell_style(cell)?;
            let symbol = cell.symbol();
            self.frame.extend(symbol.as_bytes());
            // Terminals disagree on the width of emoji and accents, so the cell after such a symbol
            // gets an absolute cursor position.
            let is_plain = symbol.len() <= 3;
            cursor = is_plain.then(|| Position::new(x + symbol.width() as u16, y));
        }
        Ok(())
    }

    /// Does nothing. The frame is sent only after [`Self::take_frame`], so that pictures can be
    /// added to it first.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Clears the screen as part of the next frame, so the player never sees a blank screen.
    fn clear(&mut self) -> io::Result<()> {
        self.frame.truncate(BEGIN_SYNCED_UPDATE.len());
        // Move to the top left and erase from there down. The usual clear-screen sequence
        // (`ESC [ 2 J`) would also make the terminal discard the uploaded pictures.
        self.frame.extend(b"\x1b[0m\x1b[H\x1b[J\x1b[?25l");
        (self.current_style, self.cursor, self.is_cursor_shown) =
            (TextStyleState::default(), None, false);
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

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(false);
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(true);
        Ok(())
    }

    /// Returns the cached position, since the terminal might never answer a query.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let position = position.into();
        if self.cursor.replace(position) != Some(position) {
            write!(self.frame, "\x1b[{};{}H", position.y + 1, position.x + 1)?;
        }
        Ok(())
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    fn backend_with_styled_cells(styles: &[Style]) -> FrameBackend {
        let cells: Vec<_> =
            styles.iter().map(|&style| Cell::new("x").set_style(style).clone()).collect();
        let mut backend = FrameBackend::new(Size::new(20, 2));
        backend.draw(cells.iter().zip(0..).map(|(cell, x)| (x, 0, cell))).unwrap();
        backend
    }

    #[test]
    fn a_terminal_shows_named_colours_attributes_and_the_cursor() {
        let plain = Style::new();
        let mut backend = backend_with_styled_cells(&[
            plain.red().on_light_blue(),
            plain.dim().italic(),
            plain.underlined(),
        ]);
        backend.show_cursor().and_then(|()| backend.set_cursor_position((7, 1))).unwrap();
        let mut terminal = vt100::Parser::new(2, 20, 0);
        terminal.process(&[b"\x1b[?25l", &backend.frame[..]].concat());
        let screen = terminal.screen();
        let [first, second, third] = [0, 1, 2].map(|x| screen.cell(0, x).unwrap());
        assert_eq!(
            (first.fgcolor(), first.bgcolor()),
            (vt100::Color::Idx(1), vt100::Color::Idx(12))
        );
        assert!(second.dim() && second.italic() && second.fgcolor() == vt100::Color::Default);
        assert!(third.underline() && !third.dim() && !third.italic());
        assert_eq!((screen.hide_cursor(), screen.cursor_position()), (false, (1, 7)));
    }

    #[test]
    fn drawing_again_adds_only_the_cells_that_the_frame_lacks() {
        let cell = |symbol, color| Cell::new(symbol).set_bg(Color::Indexed(color)).clone();
        // Sorting by background colour sends these cells in reverse order.
        let first = [(5, 0, cell("a", 3)), (1, 1, cell("b", 2)), (2, 1, cell("c", 1))];
        let mut backend = FrameBackend::new(Size::new(20, 2));
        backend.draw(first.iter().map(|(x, y, cell)| (*x, *y, cell))).unwrap();
        let again = first.into_iter().chain([(3, 1, cell("d", 1))]);
        backend
            .redraw_unwritten_cells(again.map(|(x, y, cell)| (Position::new(x, y), cell)).collect())
            .unwrap();
        let letters = backend.frame.iter().filter(|byte| b"abcd".contains(byte));
        assert_eq!(Vec::from_iter(letters.copied()), b"cbad");
    }

    #[test]
    fn turning_off_dim_keeps_bold_and_no_code_is_ever_empty() {
        let frame = backend_with_styled_cells(&[
            Style::new().bold().dim(),
            Style::new().bold(),
            Style::new().crossed_out(),
        ])
        .frame;
        assert!(frame.ends_with(b"\x1b[1;2mx\x1b[22;1mx\x1b[22;9mx"), "{}", frame.escape_ascii());
    }
}
