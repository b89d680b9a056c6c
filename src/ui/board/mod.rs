//! The board, at rest or in motion.

mod digits;
mod grid;
mod paint;

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

pub use grid::{Grid, Patch};

use super::canvas::Canvas;
use crate::app::{Motion, Phase};
use crate::game::{Board, Direction, Step, Tile, Travel};
use crate::player::Key;
use paint::middle_row;

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub grid: Grid,
    /// Exactly the grid's extent.
    pub area: Rect,
    pub motion: Option<Motion>,
    /// A move to point out.
    pub hint: Option<Direction>,
}

fn travels(board: &Board, direction: Direction) -> Vec<Travel> {
    let mut travels = Vec::new();
    board.slide_watching(direction, |travel| travels.push(travel));
    travels
}

impl BoardView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_empty(canvas);
        match self.motion.map(|motion| (motion, motion.phase(canvas.app.now.uptime))) {
            Some((motion, Phase::Sliding(progress))) => {
                self.draw_sliding(canvas, &motion.step, progress)
            }
            Some((motion, Phase::Popping(progress))) => {
                self.draw_popping(canvas, &motion.step, progress)
            }
            Some((motion, Phase::Still)) if !motion.is_animated() => {
                self.draw_tiles(canvas, None);
                self.mark(canvas, motion.step.spawned, '•', None);
            }
            _ => self.draw_tiles(canvas, None),
        }
        if let Some(direction) = self.hint {
            self.draw_hint(canvas, direction);
        }
    }

    fn patch(&self, cell: usize) -> Patch {
        self.grid.tile(self.area, cell)
    }

    fn draw_empty(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        canvas.paint(self.area.into(), palette.board);
        for patch in (0..self.board.size().area()).map(|cell| self.patch(cell)) {
            canvas.paint(patch, palette.empty);
            // The Linux console has no bright backgrounds, so a colour alone might not show.
            if matches!(palette.empty, Color::Reset | Color::Indexed(..16)) {
                canvas.center(middle_row(patch), Span::styled("·", canvas.muted()));
            }
        }
    }

    fn draw_tiles(&self, canvas: &mut Canvas, except: Option<usize>) {
        for (cell, &tile) in self.board.tiles().iter().enumerate() {
            if !tile.is_empty() && Some(cell) != except {
                draw_tile(canvas, self.patch(cell), tile);
            }
        }
    }

    fn draw_sliding(&self, canvas: &mut Canvas, step: &Step, progress: f32) {
        // A tile needs a whole row for its number at every moment.
        let stride =
            if canvas.app.look.has_half_cells() && self.grid.down.tile > 2 { 1 } else { 2 };
        let along = |from: i32, to: i32, stride: i32| {
            from + stride * ((to - from) as f32 * progress / stride as f32).round() as i32
        };
        for travel in travels(&step.before, step.direction) {
            let (from, to) = (self.patch(travel.from), self.patch(travel.to));
            let now = Patch { x: along(from.x, to.x, 1), y: along(from.y, to.y, stride), ..from };
            draw_tile(canvas, now, travel.tile);
        }
    }

    fn draw_popping(&self, canvas: &mut Canvas, step: &Step, progress: f32) {
        self.draw_tiles(canvas, Some(step.spawned));
        let has_half_cells = canvas.app.look.has_half_cells();
        if (0.1..0.7).contains(&progress) {
            let Grid { across, down, .. } = self.grid;
            let swell = (across.gap / 2, if has_half_cells { down.gap / 2 } else { 0 });
            for travel in travels(&step.before, step.direction) {
                if let Some(made) = travel.makes {
                    canvas.tile_face(self.patch(travel.to).grown(swell.0, swell.1), made);
                    canvas.tile_number(self.patch(travel.to), made);
                }
            }
        }
        let (full, tile) = (self.patch(step.spawned), self.board.tiles()[step.spawned]);
        let inset = |length: i32| ((length - 2) as f32 * 0.4 * (1.0 - progress)) as i32;
        let small =
            full.grown(-inset(full.width), if has_half_cells { -inset(full.height) } else { 0 });
        draw_tile(canvas, small, tile);
    }

    /// Lights the wall that the move goes to, and puts an arrow on each tile that would move.
    fn draw_hint(&self, canvas: &mut Canvas, direction: Direction) {
        let whole = Patch::from(self.area);
        let wall = match direction {
            Direction::Left => Patch { width: 1, ..whole },
            Direction::Right => Patch { x: whole.x + whole.width - 1, width: 1, ..whole },
            Direction::Up => Patch { height: 1, ..whole },
            Direction::Down => Patch { y: whole.y + whole.height - 1, height: 1, ..whole },
        };
        // In a thinner border it would run into the tiles.
        let has_room = self.grid.across.border.min(self.grid.down.border) >= 2;
        if has_room && canvas.app.look.has_half_cells() {
            canvas.paint(wall, canvas.palette.accent);
        }
        let arrow = Key::Arrow(direction).to_string().chars().next().unwrap_or(' ');
        for travel in travels(self.board, direction).iter().filter(|t| t.from != t.to) {
            self.mark(canvas, travel.from, arrow, Some(direction));
        }
    }

    /// Puts a sign at one edge of a tile, or in its corner, unless a digit is there.
    fn mark(&self, canvas: &mut Canvas, cell: usize, sign: char, edge: Option<Direction>) {
        let patch = self.patch(cell);
        let cells = patch.grown(-i32::from(patch.width >= 8), 0).cells();
        let (last_column, last_row) =
            (cells.right().saturating_sub(1), cells.bottom().saturating_sub(1));
        let middle =
            Position::new(cells.x + cells.width.saturating_sub(1) / 2, middle_row(patch).y);
        let place = match edge {
            Some(Direction::Left) => Position::new(cells.x, middle.y),
            Some(Direction::Up) if cells.height >= 3 => Position::new(middle.x, cells.y),
            Some(Direction::Down) if cells.height >= 3 => Position::new(middle.x, last_row),
            Some(_) => Position::new(last_column, middle.y),
            None => Position::new(last_column, cells.y),
        };
        let style = canvas.digit_style(self.board.tiles()[cell]);
        let is_free = |symbol: &str| !symbol.starts_with(char::is_alphanumeric);
        if let Some(cell) = canvas.buffer.cell_mut(place).filter(|cell| is_free(cell.symbol())) {
            cell.set_char(sign).set_style(style);
        }
    }
}

fn draw_tile(canvas: &mut Canvas, patch: Patch, tile: Tile) {
    canvas.tile_face(patch, tile);
    canvas.tile_number(patch, tile);
}
