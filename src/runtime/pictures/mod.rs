//! Boards, tiles and large numbers in real pixels, through kitty's graphics protocol:
//! <https://sw.kovidgoyal.net/kitty/graphics-protocol/>
//!
//! Each picture is uploaded once. A frame then sends only the placements that have changed.

mod layout;
mod paint;
mod png;
mod support;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::layout::Size as Pixels;

pub use support::Support;

use crate::widgets::scene::Scene;
use layout::Placement;
use paint::Picture;

/// The most base64 that one command may carry.
const CHUNK: usize = 4096;
/// Each theme and size has pictures of its own. Beyond this many, all are thrown away.
const MAX_PICTURES: usize = 250;

/// The terminal holds the images from 1 to this. It is a static so that a panic can free them.
static LAST_IMAGE: AtomicU32 = AtomicU32::new(0);

/// What the terminal holds and shows.
#[derive(Default)]
pub struct Pictures {
    /// The id under which each was uploaded.
    images: HashMap<Picture, u32>,
    /// By layer, which is also the placement's id.
    placed: BTreeMap<u32, Placement>,
    /// The size of a cell when they were placed.
    cell: Pixels,
    /// Whether the terminal may still show placements that are no longer known here.
    has_stale_placements: bool,
}

impl Pictures {
    /// After a resize, terminals differ in where they leave pictures. The uploads stay valid.
    pub fn forget_placements(&mut self) {
        self.has_stale_placements |= !std::mem::take(&mut self.placed).is_empty();
    }

    /// Writes what makes the terminal show these scenes.
    pub fn show(&mut self, scenes: &[Scene], cell: Pixels, out: &mut Vec<u8>) -> io::Result<()> {
        if self.cell != cell || self.images.len() > MAX_PICTURES {
            *self = Self { cell, ..Self::default() };
        }
        if self.images.is_empty() {
            free_all(out)?;
        }
        if std::mem::take(&mut self.has_stale_placements) {
            let mut images = 1..=self.images.len();
            images.try_for_each(|image| write!(out, "\x1b_Ga=d,d=i,i={image},q=2\x1b\\"))?;
        }
        let wanted = layout::placements(scenes, cell);
        let wanted = BTreeMap::from_iter(wanted.into_iter().map(|new| (new.layer, new)));
        let before = std::mem::take(&mut self.placed);
        for (layer, old) in &before {
            // Placing the same image again moves it, but another image would join it.
            if wanted.get(layer).is_none_or(|new| new.picture != old.picture) {
                let image = self.image(old.picture, out)?;
                write!(out, "\x1b_Ga=d,d=i,i={image},p={layer},q=2\x1b\\")?;
            }
        }
        for new in wanted.values().filter(|new| before.get(&new.layer) != Some(new)) {
            let image = self.image(new.picture, out)?;
            place(image, new, cell, out)?;
        }
        self.placed = wanted;
        Ok(())
    }

    /// The picture's id. It is uploaded if it has none yet.
    fn image(&mut self, picture: Picture, out: &mut Vec<u8>) -> io::Result<u32> {
        if let Some(&image) = self.images.get(&picture) {
            return Ok(image);
        }
        let image = LAST_IMAGE.fetch_add(1, Ordering::SeqCst) + 1;
        self.images.insert(picture, image);
        upload(image, &picture, out)?;
        Ok(image)
    }
}

/// Removes every picture from the screen and from the terminal's memory. Konsole keeps the data,
/// so ids start again from 1, which overwrites it.
pub fn free_all(out: &mut impl Write) -> io::Result<()> {
    let mut images = 1..=LAST_IMAGE.swap(0, Ordering::SeqCst);
    images.try_for_each(|image| write!(out, "\x1b_Ga=d,d=I,i={image},q=2\x1b\\"))
}

/// `q=2` asks for no answer, `f=100` is PNG, and `m=1` says that more follows.
fn upload(image: u32, picture: &Picture, out: &mut Vec<u8>) -> io::Result<()> {
    let data = BASE64.encode(png::encode(&picture.paint(), picture.size));
    let mut keys = format!("a=t,i={image},f=100,");
    let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys))?;
        out.extend([chunk, b"\x1b\\"].concat());
    }
    Ok(())
}

/// A placement starts at the cursor's cell, `X` and `Y` pixels into it. `C=1` leaves the cursor.
fn place(image: u32, placement: &Placement, cell: Pixels, out: &mut Vec<u8>) -> io::Result<()> {
    let Placement { area, layer, .. } = *placement;
    let (column, into_column) = (area.x / cell.width + 1, area.x % cell.width);
    let (row, into_row) = (area.y / cell.height + 1, area.y % cell.height);
    write!(out, "\x1b[{row};{column}H\x1b_Ga=p,i={image},p={layer},z={layer}")?;
    write!(out, ",X={into_column},Y={into_row},C=1,q=2\x1b\\")
}
