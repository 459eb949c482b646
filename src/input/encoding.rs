//! Tells how a user's bytes are encoded, and turns them into UTF-8.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) type Source = Box<dyn Read + Send>;

/// `source` as UTF-8. UTF-16 is decoded, with or without its byte-order mark; other bytes pass as they are.
pub(super) fn as_utf8(mut source: Source) -> io::Result<Source> {
    let start = start_of(&mut source)?;
    let encoding = utf16(&start);
    // A terminal that has reported its end once would wait if it were asked again.
    let source: Source = if start.is_empty() { Box::new(io::empty()) } else { source };
    let whole = Cursor::new(start).chain(source);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
        None => Box::new(whole),
    })
}

/// Enough to tell the encoding by, but never more than a first line: someone may be typing.
fn start_of(source: &mut Source) -> io::Result<Vec<u8>> {
    let mut start = vec![0; 4096];
    let mut filled = 0;
    while filled < start.len() && (filled < 2 || !start[..filled].contains(&b'\n')) {
        match read_some(source, &mut start[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    start.truncate(filled);
    Ok(start)
}

/// One read, tried again if a signal cuts it short.
pub(super) fn read_some(source: &mut Source, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// Without a byte-order mark, UTF-16 shows by the zero byte beside each ASCII character.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return [UTF_16LE, UTF_16BE].contains(&encoding).then_some(encoding);
    }
    let (pairs, _) = start.as_chunks::<2>();
    let little = pairs.iter().filter(|pair| matches!(pair, [b'\t'..=b'~', 0])).count();
    let big = pairs.iter().filter(|pair| matches!(pair, [0, b'\t'..=b'~'])).count();
    (little.max(big) > pairs.len() / 4).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}
