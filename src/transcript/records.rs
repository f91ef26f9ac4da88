//! Cuts a stream into JSON records, holding one at a time.
//!
//! A record is a line, or else an object at the top of the text or of an array there.

use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::limits;
use super::problem::Fault;

/// Where a record starts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Bytes of text before it.
    pub offset: u64,
    /// Line breaks before it.
    pub line: u64,
    /// Records before it.
    pub record: u64,
}

/// How records are separated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// One a line. A broken one does not affect the next.
    Lines,
    /// By their braces, from this many bytes in: arrays and indented files.
    Objects(usize),
}

impl Layout {
    /// The layout of a text that starts with `head`.
    pub fn of(head: &[u8]) -> Self {
        static OBJECTS: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r#"(?x-u) ^\s*(?:
                (\{\s*"(?:conversations|turns|items|data)"\s*:\s*\[)
                | \[\s*[{\]] | \{[\ \t\r]*\n )"#;
            Regex::new(pattern).expect("the pattern is valid")
        });
        match OBJECTS.captures(head) {
            Some(found) => Self::Objects(found.get(1).map_or(0, |wrapper| wrapper.end())),
            None => Self::Lines,
        }
    }
}

pub struct Records<R> {
    input: R,
    layout: Layout,
    next: Position,
    record: Vec<u8>,
}

impl<R: BufRead> Records<R> {
    /// `input` is at `start`.
    pub fn new(input: R, layout: Layout, start: Position) -> Self {
        Self {
            input,
            layout,
            next: start,
            record: Vec::new(),
        }
    }

    /// The next record that is not blank. An `io::Error` ends the stream; a `Fault` does not.
    pub fn next(&mut self) -> io::Result<Option<(Position, Result<&str, Fault>)>> {
        let previous_end = self.next.offset;
        let start = loop {
            if let Layout::Objects(_) = self.layout {
                self.skip_separators()?;
            }
            let start = self.next;
            let is_object = self.input.fill_buf()?.first() == Some(&b'{');
            match self.layout {
                Layout::Objects(_) if is_object => self.read_until(object_end())?,
                _ => self.read_until(|chunk| memchr::memchr(b'\n', chunk).map(|at| at + 1))?,
            }
            if self.record.is_empty() {
                return Ok(None);
            }
            if start.record == 0 && self.layout == Layout::Lines {
                self.finish_object()?;
            }
            if !self.record.trim_ascii().is_empty() {
                break start;
            }
            if self.next.offset - previous_end > limits::RECORD as u64 {
                let limit = limits::RECORD >> 20;
                let cause = format!("gave up after {limit} MiB of blank lines");
                return Err(io::Error::other(cause));
            }
        };
        self.next.record += 1;
        if self.record.len() > limits::RECORD {
            return Ok(Some((start, Err(Fault::TooLong))));
        }
        // Joined files have byte-order marks in the middle.
        let text = str::from_utf8(&self.record).map(|it| it.trim_start_matches('\u{feff}').trim());
        Ok(Some((start, text.map_err(Fault::from))))
    }

    /// Its layout, which the first record may have corrected.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Reads the rest of a first object that goes on past its line. One that was cut short is
    /// followed by the next record's brace instead.
    fn finish_object(&mut self) -> io::Result<()> {
        let mut end = object_end();
        let is_open = self.record.trim_ascii_start().starts_with(b"{")
            && end(&self.record).is_none()
            && serde_json::from_slice::<IgnoredAny>(&self.record).is_err_and(|it| it.is_eof());
        let mut ahead = self.input.fill_buf()?.iter();
        let next = ahead.find(|byte| !b"\r\n".contains(byte));
        if is_open && next.is_some_and(|&byte| byte != b'{') {
            self.layout = Layout::Objects(0);
            self.read_on(end)?;
        }
        Ok(())
    }

    fn skip_separators(&mut self) -> io::Result<()> {
        if let Layout::Objects(wrapper @ 1..) = self.layout {
            let mut skipped = Vec::new();
            (self.input.by_ref().take(wrapper as u64)).read_to_end(&mut skipped)?;
            self.next.line += line_breaks(&skipped);
            self.layout = Layout::Objects(0);
        }
        let is_content = |byte: &u8| !b" \t\r\n,[]}".contains(byte);
        self.read_until(|chunk| chunk.iter().position(is_content))
    }

    fn read_until(&mut self, end: impl FnMut(&[u8]) -> Option<usize>) -> io::Result<()> {
        self.record.clear();
        self.read_on(end)
    }

    /// Adds to `record` until `end` says where in a chunk to stop. Past the limit it
    /// reads on and keeps nothing more.
    fn read_on(&mut self, mut end: impl FnMut(&[u8]) -> Option<usize>) -> io::Result<()> {
        loop {
            let chunk = self.input.fill_buf()?;
            let stop = end(chunk).or(chunk.is_empty().then_some(0));
            let taken = &chunk[..stop.unwrap_or(chunk.len())];
            if self.record.len() <= limits::RECORD {
                self.record.extend_from_slice(taken);
            }
            self.next.line += match self.layout {
                Layout::Lines => u64::from(taken.ends_with(b"\n")),
                Layout::Objects(_) => line_breaks(taken),
            };
            let length = taken.len();
            self.input.consume(length);
            self.next.offset += length as u64;
            if self.next.offset > limits::LOG {
                let limit = limits::LOG >> 30;
                return Err(io::Error::other(format!(
                    "larger than the limit of {limit} GiB"
                )));
            }
            if stop.is_some() {
                return Ok(());
            }
        }
    }
}

fn line_breaks(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

/// Finds the brace that closes an object, across chunks.
fn object_end() -> impl FnMut(&[u8]) -> Option<usize> {
    let (mut depth, mut in_string, mut skip) = (0_usize, false, 0);
    move |chunk| {
        let mut at = std::mem::take(&mut skip);
        while let Some(rest) = chunk.get(at..) {
            at += match in_string {
                // No string spans lines, so a lost quote spoils one object only.
                true => memchr::memchr3(b'"', b'\\', b'\n', rest)?,
                false => memchr::memchr3(b'"', b'{', b'}', rest)?,
            } + 1;
            match chunk[at - 1] {
                b'\\' => at += 1,
                b'{' => depth += 1,
                b'}' if depth <= 1 => return Some(at),
                b'}' => depth -= 1,
                _ => in_string = !in_string,
            }
        }
        skip = 1;
        None
    }
}
