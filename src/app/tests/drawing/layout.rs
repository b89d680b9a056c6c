//! Checks that all screens with a large board share one layout and use the chosen tile style.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::screens::every_screen;
use super::{render_frame, screen_text};
use crate::app::testing::Rig;
use crate::app::{Event, PictureSupport};
use crate::game::{Size, Tile};
use crate::notation::{BoardOrGame, TileNotation, read_board_or_game_leniently};
use crate::settings::Setting;
use crate::text::Language;
use crate::theme::TileStyle;
use crate::widgets::BoardPageLayout;
use crate::widgets::scene::SceneContent;

fn screens_with_large_board() -> impl Iterator<Item = (&'static str, Rig)> {
    every_screen()
        .into_iter()
        .filter(|(_, rig)| rig.app.screen.displayed_board(&rig.app.cx).is_some())
}

fn enable_picture_tiles(rig: &mut Rig) {
    rig.send(Event::PictureSupportDetected(PictureSupport::Trusted))
        .app
        .cx
        .prefs
        .apply(Setting::Tiles(Some(TileStyle::Pictures)));
}

/// Returns the area where the board was drawn: that of its picture, or else that of the cells in
/// the board's colours.
fn drawn_board_area(rig: &Rig) -> Option<Rect> {
    let ((buffer, overlay), palette) = (render_frame(rig), rig.app.cx.prefs.palette());
    if let Some(scene) =
        overlay.scenes.iter().find(|s| matches!(s.content, SceneContent::Board { .. }))
    {
        return Some(scene.area);
    }
    let is_board_background =
        |at: &Position| [buffer[*at].fg, buffer[*at].bg].contains(&palette.board);
    let cells =
        buffer.area.positions().filter(is_board_background).map(|at| Rect::new(at.x, at.y, 1, 1));
    let background_area = cells.reduce(Rect::union)?;
    // If the board has no border, highlights (arrows, and rings around tiles) can hide its
    // background in the last rows or column. Extend the area to include those.
    let has_color = |area: Rect, is_wanted: &dyn Fn(Color) -> bool| {
        let mut places = area.intersection(buffer.area).positions();
        places.any(|at| {
            is_wanted(buffer[at].bg) || (buffer[at].symbol() == "▄" && is_wanted(buffer[at].fg))
        })
    };
    let is_tile_color =
        |color| (1..=13).any(|rank| color == palette.tile_colors(Tile::from_rank(rank)).0);
    let is_highlight_color = |color| [palette.accent, palette.danger].contains(&color);
    let has_border = |row: Rect| {
        row.positions().all(|at| buffer.cell(at).is_some_and(|cell| cell.symbol() == "▄"))
    };
    let below = (background_area.bottom()..).map(|y| Rect { y, height: 1, ..background_area });
    let rows = below
        .take_while(|&row| {
            has_color(row, &is_highlight_color)
                && (has_color(row, &is_tile_color) || has_border(row))
        })
        .count();
    let columns = has_color(
        Rect { x: background_area.right(), width: 1, ..background_area },
        &is_highlight_color,
    );
    Some(Rect {
        width: background_area.width + u16::from(columns),
        height: background_area.height + rows as u16,
        ..background_area
    })
}

#[test]
fn the_board_has_the_same_rectangle_on_every_screen() {
    let is_classic =
        |rig: &Rig| rig.app.screen.displayed_board(&rig.app.cx).unwrap().size() == Size::CLASSIC;
    let mut screens = Vec::from_iter(screens_with_large_board().filter(|(_, rig)| is_classic(rig)));
    assert!(screens.len() >= 25, "{}", screens.len());
    let widths = [40, 47, 59, 66, 79, 80, 97, 120, 200];
    let windows =
        widths.map(|width| [12, 15, 20, 23, 24, 27, 32, 45, 56].map(|rows| (width, rows)));
    for _ in ["in cells", "in pictures"] {
        for (columns, rows) in windows.concat() {
            let boards = screens
                .iter_mut()
                .map(|(name, rig)| (*name, drawn_board_area(rig.resize(columns, rows))));
            let boards = Vec::from_iter(boards);
            let other = boards.iter().find(|board| board.1.is_none() || board.1 != boards[0].1);
            let shown = screens.iter().find(|(name, _)| Some(name) == other.map(|other| &other.0));
            let shown = shown.map(|(_, rig)| screen_text(rig)).unwrap_or_default();
            assert_eq!(other, None, "{:?} at {columns}x{rows}\n{shown}", boards[0]);
        }
        screens.iter_mut().for_each(|(_, rig)| enable_picture_tiles(rig));
    }
}

#[test]
fn at_every_window_size_the_board_is_whole_and_nothing_else_has_its_place() {
    let mut rig = Rig::with_seed(0);
    for (tile_style, shape) in [TileStyle::Pictures, TileStyle::Blocks, TileStyle::Text]
        .into_iter()
        .flat_map(|tile_style| {
            ["2", "4", "5", "10", "2x10", "10x2"]
                .map(|shape| (tile_style, shape.parse::<Size>().unwrap()))
        })
    {
        rig.app.cx.prefs.apply(Setting::Tiles(Some(tile_style)));
        let min_window = BoardPageLayout::smallest_window(shape);
        for window in (min_window.width..=220)
            .flat_map(|w| (min_window.height..=70).map(move |h| Rect::new(0, 0, w, h)))
        {
            let page = BoardPageLayout::new(window, shape, rig.app.cx.prefs.palette());
            let footer = [page.footer.notice, page.footer.long_notice, page.footer.keys];
            let mut others = [page.heading, page.score, page.body, page.steps_and_max_tile]
                .into_iter()
                .chain(footer);
            let is_whole =
                page.board.as_size() == page.grid.size_in_cells() && page.body.height >= 2;
            let is_clear = others.all(|part| part.is_empty() || !part.intersects(page.board));
            assert!(is_whole && is_clear, "{shape} in {tile_style:?} at {window}");
            let is_beside = page.body.x > page.board.right();
            let is_landscape =
                window.width >= 80 && (24..=window.width / 3).contains(&window.height);
            assert!(
                is_beside || !is_landscape || shape != Size::CLASSIC,
                "{tile_style:?} at {window}"
            );
        }
    }
}

#[test]
fn a_copy_of_each_screen_reads_as_its_board() {
    let themes_and_sizes =
        [("dark", 80, 24), ("mono", 80, 24), ("dark", 40, 12), ("dark", 70, 50), ("dark", 200, 56)];
    for (name, mut rig) in screens_with_large_board() {
        rig.advance_ms(3000);
        let board = rig.app.screen.displayed_board(&rig.app.cx).unwrap();
        for style in ["blocks", "pictures", "ascii"] {
            match style {
                "pictures" => enable_picture_tiles(&mut rig),
                "ascii" => _ = rig.send(Event::WideBlocksDetected),
                _ => {}
            }
            for ((theme, columns, rows), language) in
                themes_and_sizes.into_iter().zip(Language::all())
            {
                rig.app.cx.prefs.apply(Setting::Language(Some(language)));
                rig.resize(columns, rows).app.cx.prefs.apply(Setting::Theme(theme.into()));
                let copy = screen_text(&rig);
                let read = read_board_or_game_leniently(&copy, TileNotation::FaceValues);
                let is_right = matches!(read, Ok(BoardOrGame::Board(found)) if found == board);
                assert!(is_right, "{name} in {style}: {read:?}\n{copy}");
            }
        }
    }
}

#[test]
fn with_pictures_no_screen_has_block_digits_and_no_picture_lies_over_text_or_another() {
    for (name, mut rig) in every_screen() {
        enable_picture_tiles(&mut rig);
        for (columns, rows) in [(80, 24), (120, 32), (40, 12)] {
            let (buffer, overlay) = render_frame(rig.resize(columns, rows));
            assert!(!screen_text(&rig).contains(['▀', '▌', '▐', '▛', '▜', '▙', '▟']), "{name}");
            for (nth, scene) in overlay.scenes.iter().enumerate() {
                let is_seen =
                    |cell: &ratatui::buffer::Cell| cell.symbol() != " " && cell.fg != cell.bg;
                assert!(!scene.area.positions().any(|at| is_seen(&buffer[at])), "{name}");
                assert!(
                    overlay.scenes[..nth].iter().all(|other| !other.area.intersects(scene.area))
                );
            }
        }
    }
}

#[test]
fn with_text_tiles_no_screen_has_a_block_character() {
    for (name, mut rig) in every_screen() {
        rig.app.cx.prefs.apply(Setting::Tiles(Some(TileStyle::Text)));
        for (columns, rows) in [(40, 12), (80, 24), (120, 32)] {
            let shown = screen_text(rig.resize(columns, rows));
            assert!(!shown.contains(|c| ('▀'..='▟').contains(&c)), "{name}:\n{shown}");
        }
    }
}
