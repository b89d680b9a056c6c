//! Reads text as people's editors and shells really save it.

use std::io::{self, ErrorKind, Read};

/// Reads UTF-8 or UTF-16, and never more than `limit` bytes and one.
pub fn read_text(source: impl Read, limit: u64) -> io::Result<String> {
    read(source, limit, |_| None)
}

/// The same, but what is neither is Latin-1, as 2048verse and older spreadsheets write.
pub fn read_foreign_text(source: impl Read, limit: u64) -> io::Result<String> {
    read(source, limit, |bytes| {
        (!bytes.contains(&0)).then(|| bytes.iter().copied().map(char::from).collect())
    })
}

fn read(
    source: impl Read,
    limit: u64,
    fallback: fn(&[u8]) -> Option<String>,
) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let (size, unit) =
            if limit >= 1 << 20 { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
        let message = format!("larger than the limit of {size} {unit}");
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    let not_text = || io::Error::new(ErrorKind::InvalidData, "not UTF-8 or UTF-16 text");
    let mut text = decode(&bytes).or_else(|| fallback(&bytes)).ok_or_else(not_text)?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

/// Every format here starts with an ASCII character, so a zero byte gives UTF-16 away too.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for source in ["{小}", "\u{feff}{小}"] {
            let little: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = source.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [source.as_bytes(), &little, &big] {
                assert_eq!(read_text(bytes, 1024).unwrap(), "{小}");
            }
        }
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let error = read_text(io::repeat(b' '), 64 * 1024).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 64 KiB");
    }
}
