//! The codes with which programs colour red suits, or numbers, for a terminal.

/// Closes a line up over them.
pub(super) fn without_colours(line: &mut [u8]) -> &[u8] {
    let Some(first) = memchr::memchr(0x1B, line) else { return line };
    let (mut kept, mut next) = (first, first);
    while next < line.len() {
        let settings = line[next..].strip_prefix(b"\x1b[").unwrap_or_default();
        match settings.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b';')) {
            Some(end) if settings[end] == b'm' => next += "\x1b[m".len() + end,
            _ => {
                line[kept] = line[next];
                (kept, next) = (kept + 1, next + 1);
            }
        }
    }
    &line[..kept]
}
