//! A minimal PNG encoder. Kitty's graphics protocol also accepts zlib-compressed raw pixels, but
//! those can crash the Ghostty terminal (version 1.3).

use ratatui::layout::Size as Pixels;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The PNG header fields for 8-bit RGBA with default compression and filtering, not interlaced.
const RGBA_HEADER_FIELDS: [u8; 5] = [8, 6, 0, 0, 0];
const NO_FILTER: u8 = 0;

pub fn encode(rgba: &[u8], size: Pixels) -> Vec<u8> {
    let [width, height] = [size.width, size.height].map(|side| u32::from(side).to_be_bytes());
    let mut rows = Vec::with_capacity(rgba.len() + usize::from(size.height));
    for row in rgba.chunks(4 * usize::from(size.width.max(1))) {
        rows.push(NO_FILTER);
        rows.extend(row);
    }
    let header = encode_chunk(b"IHDR", &[&width[..], &height, &RGBA_HEADER_FIELDS].concat());
    let data = encode_chunk(b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, 3));
    [SIGNATURE, &header, &data, &encode_chunk(b"IEND", &[])].concat()
}

fn encode_chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat()
}
