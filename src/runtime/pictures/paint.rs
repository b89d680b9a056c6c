//! The pixels of the board's pictures.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};
use ratatui::layout::Size as Pixels;
use ratatui::style::Color;

use crate::game::{Direction, Tile};
use crate::text::tile_label;
use crate::theme::Rgb;
use crate::widgets::board::Shape;

const FONT: &[u8] = include_bytes!("../../../assets/font/digits.ttf");
/// A digit's height as a share of its tile's, and the widest that a number may be.
const DIGIT_HEIGHT: f32 = 0.39;
const WIDEST_NUMBER: f32 = 0.84;
/// A number whose digits would be narrower than this many pixels is shortened.
const NARROWEST_DIGIT: u16 = 6;

/// All that decides a picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub shape: Shape,
    pub color: Color,
    pub size: Pixels,
    /// The gap between tiles, in pixels. Corners and lines are in proportion to it.
    pub gap: u16,
}

impl Picture {
    /// Red, green, blue and opacity, row by row.
    pub fn paint(&self) -> Vec<u8> {
        let [red, green, blue] = looks(self.color);
        let mut pixels = Vec::with_capacity(4 * self.size.area() as usize);
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                let cover = self.cover(f32::from(x) + 0.5, f32::from(y) + 0.5);
                pixels.extend([red, green, blue, (255.0 * cover) as u8]);
            }
        }
        if let Shape::Tile { tile, ink } = self.shape {
            self.paint_number(tile, looks(ink), &mut pixels);
        }
        pixels
    }

    /// How much of the pixel with this middle the shape covers, from 0 to 1.
    fn cover(&self, x: f32, y: f32) -> f32 {
        let [width, height, gap] = [self.size.width, self.size.height, self.gap].map(f32::from);
        let rounded = |[left, top, right, bottom]: [f32; 4], radius: f32| {
            let across = (left + radius - x).max(x - right + radius).max(0.0);
            let down = (top + radius - y).max(y - bottom + radius).max(0.0);
            (radius + 0.5 - (across * across + down * down).sqrt()).clamp(0.0, 1.0)
        };
        let (whole, line) = ([0.0, 0.0, width, height], 0.6 * gap);
        match self.shape {
            Shape::Board | Shape::Ring => rounded(whole, 0.8 * gap),
            Shape::EmptyCell | Shape::Tile { .. } => rounded(whole, 0.45 * gap),
            Shape::Dot => {
                rounded([width - 1.5 * gap, 0.7 * gap, width - 0.7 * gap, 1.5 * gap], 0.4 * gap)
            }
            Shape::Wall(wall) => {
                let bar = match wall {
                    Direction::Left => [0.0, gap, line, height - gap],
                    Direction::Right => [width - line, gap, width, height - gap],
                    Direction::Up => [gap, 0.0, width - gap, line],
                    Direction::Down => [gap, height - line, width - gap, height],
                };
                rounded(bar, line / 2.0)
            }
        }
    }

    fn paint_number(&self, tile: Tile, ink: [u8; 3], pixels: &mut [u8]) {
        let Ok(font) = FontRef::try_from_slice(FONT) else { return };
        let Some(zero) = font.outline(font.glyph_id('0')) else { return };
        let label = tile_label(tile, (self.size.width / NARROWEST_DIGIT).max(4).into());
        let glyphs = Vec::from_iter(label.chars().map(|c| font.glyph_id(c)));

        // In the font's own units, and then in pixels.
        let width: f32 = glyphs.iter().map(|&glyph| font.h_advance_unscaled(glyph)).sum();
        let (height, side) = (zero.bounds.height().abs(), f32::from(self.size.width));
        let unit = (DIGIT_HEIGHT * side / height).min(WIDEST_NUMBER * side / width);
        let font = font.as_scaled(PxScale::from(unit * font.height_unscaled()));
        let mut pen = point((side - unit * width) / 2.0, ((side + unit * height) / 2.0).round());
        for id in glyphs {
            let glyph = font.outline_glyph(id.with_scale_and_position(font.scale, pen));
            pen.x += font.h_advance(id);
            let Some(glyph) = glyph else { continue };
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let (x, y) = (corner.x as usize + x as usize, corner.y as usize + y as usize);
                let pixel = pixels.chunks_mut(4).nth(y * usize::from(self.size.width) + x);
                for (channel, ink) in pixel.into_iter().flatten().zip(ink) {
                    let (old, ink) = (f32::from(*channel), f32::from(ink));
                    *channel = (old + (ink - old) * cover.min(1.0)) as u8;
                }
            });
        }
    }
}

fn looks(color: Color) -> [u8; 3] {
    Rgb::of(color).unwrap_or(Rgb::BLACK).0
}
