//! Reads files with a size limit and decodes them to text.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

/// Reads `source` to its end, or fails as soon as it exceeds `limit` bytes.
pub fn read_bytes_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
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

#[derive(Debug, thiserror::Error)]
pub enum EncodingError {
    #[error("it has bytes that are not UTF-8: save it as UTF-8")]
    NotUtf8,
    #[error(
        "it has NUL bytes, so it is damaged, or UTF-16 with no byte-order mark: save it as UTF-8"
    )]
    NulByte,
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, as far as possible, and says what was wrong.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, Option<EncodingError>) {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, ..) if text.contains('\0') => (text, Some(EncodingError::NulByte)),
        (text, _, has_bad_bytes) => (text, has_bad_bytes.then_some(EncodingError::NotUtf8)),
    }
}

/// Reads one of the game's own files as text. A NUL byte or invalid encoding is an error.
pub fn read_text_limited(source: impl Read, limit: u64) -> io::Result<String> {
    match decode_text(&read_bytes_limited(source, limit)?) {
        (_, Some(error)) => Err(io::Error::new(ErrorKind::InvalidData, error)),
        (text, None) => Ok(text.into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding() {
        let text = "\u{feff}{小 ─}";
        let utf_16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [Vec::from(text), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
            assert_eq!(read_text_limited(&bytes[..], 1024).unwrap(), "{小 ─}");
        }
    }

    #[test]
    fn a_byte_that_is_not_text_is_an_error() {
        let error = |bytes: &[u8]| read_text_limited(bytes, 1024).unwrap_err().to_string();
        assert_eq!(error(b"LU\xffD"), EncodingError::NotUtf8.to_string());
        assert_eq!(error(b"LU\0D"), EncodingError::NulByte.to_string());
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let error = read_text_limited(io::repeat(b' '), 64 * 1024).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 64 KiB");
    }
}
