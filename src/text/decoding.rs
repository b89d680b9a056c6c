//! From the bytes of a file to its text.

use std::io::{self, ErrorKind, Read};

/// Reads never more than `limit` bytes and one.
pub fn read_bytes(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let (size, unit) =
            if limit >= 1 << 20 { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
        let message = format!("larger than the limit of {size} {unit}");
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// UTF-8, or the UTF-16 that a byte-order mark names. Also whether any bytes were not text, each
/// of which has become U+FFFD.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // Plain text in unmarked UTF-16 has a NUL beside each character. A run of them is a hole that a
    // crash left, and closing it would hide the loss.
    let has_hole = text.contains("\0\0");
    (if has_hole { text.into_owned() } else { text.replace('\0', "") }, is_malformed)
}

/// For our own files, in which a byte that is not text is damage.
pub fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    match decode(&read_bytes(source, limit)?) {
        (text, false) => Ok(text),
        (_, true) => Err(io::Error::new(ErrorKind::InvalidData, "not UTF-8 or UTF-16 text")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encodings(text: &str) -> [Vec<u8>; 3] {
        let utf_16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        [text.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
    }

    #[test]
    fn a_byte_order_mark_is_heeded_and_plain_text_needs_none() {
        for (source, expected) in [("\u{feff}{小 ─}", "{小 ─}"), ("2 0\r\n0 4", "2 0\r\n0 4")]
        {
            for bytes in encodings(source) {
                assert_eq!(read_text(&bytes[..], 1024).unwrap(), expected);
            }
        }
    }

    #[test]
    fn damage_is_never_passed_over() {
        assert_eq!(read_text(&b"LU\xffD"[..], 1024).unwrap_err().kind(), ErrorKind::InvalidData);
        assert_eq!(read_text(&b"LU\0\0D"[..], 1024).unwrap(), "LU\0\0D");
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let error = read_text(io::repeat(b' '), 64 * 1024).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 64 KiB");
    }
}
