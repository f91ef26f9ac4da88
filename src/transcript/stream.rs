//! Reads JSON text of any layout and format, decompressing and decoding it on the way.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::collector::Collector;
use super::formats::{self, Reader};
use super::problem::Fault;
use super::records::{Layout, Position, Records};
use super::{Format, limits};

const ZSTANDARD: &[u8] = b"\x28\xb5\x2f\xfd";
const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";
const UTF16_BOMS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

/// Archives that people bring, and what to do with each.
const ARCHIVES: [(&[u8], &str); 2] = [
    (
        b"\x1f\x8b",
        "a gzip archive: unpack it, or pipe `gzip -dc` into refrain with `-` as the path",
    ),
    (
        b"PK\x03\x04",
        "a zip archive: unpack it, and give the folder or its conversations.json",
    ),
];

const HEAD: u64 = 4096;
const BUFFER: usize = 128 << 10;

/// How many records may pass before one shows the format.
const PREAMBLE: u64 = 200;

/// What reading a whole stream found out.
pub struct Shape {
    /// `None` if it held no records.
    pub format: Option<Format>,
    /// Whether positions are offsets of lines in the stream itself.
    pub can_resume: bool,
}

/// Zstandard's output, which ends in an error once it is out of all proportion to the input.
struct Decompressed<R: Read> {
    /// `Take` counts the compressed bytes.
    decoder: zstd::Decoder<'static, BufReader<io::Take<R>>>,
    given: u64,
}

impl<R: Read> Decompressed<R> {
    fn new(input: R) -> io::Result<Self> {
        let decoder = zstd::Decoder::with_buffer(BufReader::new(input.take(u64::MAX)))?;
        Ok(Self { decoder, given: 0 })
    }
}

impl<R: Read> Read for Decompressed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let taken = u64::MAX - self.decoder.get_ref().get_ref().limit();
        if self.given > limits::FREE_EXPANSION.max(taken.saturating_mul(limits::EXPANSION)) {
            return Err(io::Error::other(format!(
                "gave up, since it unpacks to more than {} times its size",
                limits::EXPANSION
            )));
        }
        let length = self.decoder.read(buffer)?;
        self.given += length as u64;
        Ok(length)
    }
}

/// The first bytes of `input`, and all of it again.
pub fn peek(mut input: impl Read) -> io::Result<(Vec<u8>, impl Read)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD).read_to_end(&mut head)?;
    Ok((head.clone(), io::Cursor::new(head).chain(input)))
}

/// Reads all of `input`, which starts with `head`.
pub fn read(head: &[u8], input: &mut dyn Read, log: &mut Collector<'_>) -> Result<Shape, Fault> {
    if let Some((_, advice)) = ARCHIVES.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(Fault::NotALog((*advice).to_owned()));
    }
    let is_compressed = head.starts_with(ZSTANDARD);
    let bytes: Box<dyn Read> = match is_compressed {
        true => Box::new(Decompressed::new(input)?),
        false => Box::new(input),
    };
    let (text_head, text) = peek(DecodeReaderBytes::new(bytes))?;
    if text_head.iter().take(64).any(|&byte| byte == 0) {
        return Err(Fault::unknown_format(
            "it is binary, or UTF-16 with no byte-order mark",
        ));
    }
    let layout = Layout::of(&text_head);
    let start = Position {
        offset: (UTF8_BOM.len() * usize::from(head.starts_with(UTF8_BOM))) as u64,
        ..Position::default()
    };
    let mut records = Records::new(BufReader::with_capacity(BUFFER, text), layout, start);
    let reader = recognise(&mut records, log)?;
    let layout = records.layout();
    let format = reader.is_some().then_some(log.format);
    if let Some(reader) = reader {
        drain(records, reader, log)?;
    }
    let is_utf16 = UTF16_BOMS.iter().any(|mark| head.starts_with(mark));
    Ok(Shape {
        format,
        can_resume: layout == Layout::Lines && !is_compressed && !is_utf16,
    })
}

/// Reads on from the collector's bookmark, which is where `input` is.
pub fn resume(input: impl Read, log: &mut Collector<'_>) -> Result<(), Fault> {
    log.start = log.bookmark.position;
    log.session = log.bookmark.session.clone();
    let input = BufReader::with_capacity(BUFFER, input);
    let records = Records::new(input, Layout::Lines, log.start);
    drain(records, formats::reader(log.format), log)
}

/// Reads up to the first record that shows the format, and that record.
fn recognise(
    records: &mut Records<impl BufRead>,
    log: &mut Collector<'_>,
) -> Result<Option<Box<dyn Reader>>, Fault> {
    // Faults wait, because in a file that is no log they are not worth reporting.
    let mut passed: Vec<(Position, Option<Fault>)> = Vec::new();
    while let Some((position, record)) = records.next()?.filter(|it| it.0.record < PREAMBLE) {
        match record.and_then(|record| Ok((record, formats::recognise(record)?))) {
            Ok((record, Some(format))) => {
                log.format = format;
                for (position, fault) in passed {
                    log.position = position;
                    let is_turns = format == Format::Turns;
                    let fault = fault.or_else(|| is_turns.then(formats::not_a_turn));
                    fault.into_iter().for_each(|fault| log.problem(fault));
                }
                log.position = position;
                log.mark();
                let mut reader = formats::reader(format);
                (reader.read(record, log)).unwrap_or_else(|fault| log.problem(fault));
                return Ok(Some(reader));
            }
            other => passed.push((position, other.err())),
        }
    }
    match passed.first() {
        None => Ok(None),
        Some((_, None)) => Err(Fault::unknown_format(
            "its JSON has other fields; a turn needs a `role` and a `content`",
        )),
        Some((at, Some(fault))) => Err(Fault::unknown_format(&format!(
            "line {}: {fault}",
            at.line + 1
        ))),
    }
}

/// Feeds every remaining record to `reader`. What was read before a failure is still handed on.
fn drain(
    mut records: Records<impl BufRead>,
    mut reader: Box<dyn Reader>,
    log: &mut Collector<'_>,
) -> Result<(), Fault> {
    let mut broken = 0;
    let end = loop {
        let (position, record) = match records.next() {
            Ok(Some(next)) => next,
            other => break other.map(drop).map_err(Fault::from),
        };
        log.position = position;
        match record.and_then(|record| reader.read(record, log)) {
            Ok(()) => broken = 0,
            Err(_) if broken == limits::BROKEN_IN_A_ROW => {
                let line = position.line + 1;
                let cause = format!("gave up at line {line}, after {broken} broken lines in a row");
                break Err(Fault::Other(cause));
            }
            Err(fault) => {
                broken += 1;
                log.problem(fault);
            }
        }
    };
    reader.finish(log);
    log.close();
    end
}
