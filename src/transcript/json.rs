//! Picks a few fields out of a JSON object, in one pass and without building the rest.
//!
//! Logs drift between versions, so every field is optional and may have any type.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use smol_str::SmolStr;

use super::problem::Fault;
use super::{Stamp, limits};

/// A value that is still JSON text. A missing one and `null` are alike.
#[derive(Debug, Clone, Copy, Default)]
pub struct Field<'a>(&'a str);

impl<'a> From<&'a RawValue> for Field<'a> {
    fn from(raw: &'a RawValue) -> Self {
        Self(
            Some(raw.get())
                .filter(|it| *it != "null")
                .unwrap_or_default(),
        )
    }
}

impl<'a> Field<'a> {
    /// The value in `json`, or a missing one if that is not JSON.
    pub fn within(json: &'a str) -> Self {
        serde_json::from_str::<&RawValue>(json).map_or_else(|_| Self::default(), Self::from)
    }

    /// The JSON text.
    pub fn raw(self) -> &'a str {
        self.0
    }

    pub fn exists(self) -> bool {
        !self.0.is_empty()
    }

    pub fn is_true(self) -> bool {
        self.0 == "true"
    }

    pub fn is_false(self) -> bool {
        self.0 == "false"
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// Whether it is a number other than 0, as a failed command's exit code is.
    pub fn is_nonzero(self) -> bool {
        self.0.parse::<i64>().is_ok_and(|number| number != 0)
    }

    /// This value, or `other` if this one is missing.
    pub fn or(self, other: Self) -> Self {
        if self.exists() { self } else { other }
    }

    /// This value if it is a string, or else a missing one.
    pub fn string(self) -> Self {
        Self(if self.0.starts_with('"') { self.0 } else { "" })
    }

    /// A string as written, for comparing with a name that needs no escapes.
    pub fn word(self) -> &'a str {
        let inner = self.0.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        inner.unwrap_or_default()
    }

    /// A string's text, or any other value's JSON.
    pub fn text(self) -> Cow<'a, str> {
        if !self.0.starts_with('"') {
            return self.0.into();
        }
        if memchr::memchr(b'\\', self.0.as_bytes()).is_none() {
            return self.word().into();
        }
        let decode = |json: &str| serde_json::from_str::<String>(json);
        let text = decode(self.0).or_else(|_| decode(&mend_surrogates(self.0)));
        text.unwrap_or_default().into()
    }

    /// A string or number that names something, unless it is blank.
    pub fn id(self) -> Option<SmolStr> {
        Some(name(&self.text())).filter(|id| !id.is_empty())
    }

    pub fn stamp(self) -> Option<Stamp> {
        Stamp::parse(&self.text())
    }

    /// An array's elements, up to their limit. Any other value has none.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let read = || serde_json::Deserializer::from_str(self.0).deserialize_seq(Elements);
        let items = self.is_array().then(read).and_then(Result::ok);
        items.unwrap_or_default().into_iter()
    }
}

/// `text` as an id or a name: trimmed, and within their limit.
pub fn name(text: &str) -> SmolStr {
    let text = text.trim();
    text[..text.floor_char_boundary(limits::NAME)].into()
}

/// Visits an array, and keeps its first elements.
struct Elements;

impl<'a> Visitor<'a> for Elements {
    type Value = Vec<Field<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<Self::Value, S::Error> {
        let mut kept = Vec::new();
        while let Some(item) = items.next_element::<&RawValue>()? {
            if kept.len() < limits::ELEMENTS {
                kept.push(item.into());
            }
        }
        Ok(kept)
    }
}

/// Replaces half of a surrogate pair, which is what is left of an emoji that was cut in two.
pub fn mend_surrogates(json: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?i-u)\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)";
        Regex::new(pattern).expect("the pattern is valid")
    });
    ESCAPE.replace_all(json, |found: &Captures<'_>| match found.get(1) {
        Some(_) => char::REPLACEMENT_CHARACTER.to_string(),
        None => found[0].to_owned(),
    })
}

/// The keys that lead from an object to one of its values.
pub type Path = &'static [&'static str];

/// Whether keys must be spelled exactly, or may differ in case, `_` and spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Exact,
    Loose,
}

/// The values at `paths` in the object `json`. No path may be the start of another.
pub fn pick<'a, const N: usize>(
    json: &'a str,
    paths: &[Path; N],
    keys: Keys,
) -> Result<[Field<'a>; N], Fault> {
    const { assert!(N < 32) };
    if !json.trim_start().starts_with('{') {
        return Err("not a JSON object".into());
    }
    let mut found = [Field::default(); N];
    let mut parser = serde_json::Deserializer::from_str(json);
    parser.deserialize_map(Picker {
        paths,
        keys,
        wanted: (1 << N) - 1,
        depth: 0,
        found: &mut found,
    })?;
    parser.end()?;
    Ok(found)
}

/// Declares a struct of [`Field`]s, each with its path. `parse` fills it from a record and
/// reports bad JSON; `of` fills it from a value, which need not be an object.
macro_rules! fields {
    ($(#[$doc:meta])* struct $name:ident: $keys:ident { $($field:ident: $($key:literal)/+,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default)]
        struct $name<'a> {
            $($field: $crate::transcript::json::Field<'a>,)+
        }

        impl<'a> $name<'a> {
            fn parse(json: &'a str) -> Result<Self, $crate::transcript::problem::Fault> {
                use $crate::transcript::json::{Keys, pick};
                let [$($field),+] = pick(json, &[$(&[$($key),+]),+], Keys::$keys)?;
                Ok(Self { $($field),+ })
            }

            #[allow(dead_code, reason = "some structs are only ever whole records")]
            fn of(value: $crate::transcript::json::Field<'a>) -> Self {
                let object = Some(value).filter(|it| it.is_object());
                object.and_then(|it| Self::parse(it.raw()).ok()).unwrap_or_default()
            }
        }
    };
}
pub(super) use fields;

/// Visits one object, at `depth` along the paths whose bits are in `wanted`.
struct Picker<'p, 'a> {
    paths: &'p [Path],
    keys: Keys,
    wanted: u32,
    depth: usize,
    found: &'p mut [Field<'a>],
}

impl Picker<'_, '_> {
    fn matching(&self, is_key: impl Fn(&str) -> bool) -> u32 {
        let paths = self.paths.iter().enumerate();
        paths
            .filter(|(index, path)| self.wanted >> index & 1 == 1 && is_key(path[self.depth]))
            .fold(0, |matched, (index, _)| matched | 1 << index)
    }
}

fn loosely_equal(written: &str, name: &str) -> bool {
    let letters = written.bytes().filter(|byte| !b"_- ".contains(byte));
    let lower = |byte: u8| byte.to_ascii_lowercase();
    letters.map(lower).eq(name.bytes().map(lower))
}

impl<'a> DeserializeSeed<'a> for Picker<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// A value that is not an object holds none of the fields.
macro_rules! ignore {
    ($($visit:ident($($type:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $type)?) -> Result<(), E> {
            Ok(())
        })+
    };
}

impl<'a> Visitor<'a> for Picker<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key::<&RawValue>()? {
            let key = Field::from(key).word();
            let mut wanted = self.matching(|name| name == key);
            if wanted == 0 && self.keys == Keys::Loose {
                wanted = self.matching(|name| loosely_equal(key, name));
            }
            let first = wanted.trailing_zeros() as usize;
            match self.paths.get(first) {
                None => _ = map.next_value::<IgnoredAny>()?,
                Some(path) if path.len() == self.depth + 1 => {
                    self.found[first] = map.next_value::<&RawValue>()?.into();
                }
                Some(_) => map.next_value_seed(Picker {
                    wanted,
                    depth: self.depth + 1,
                    found: &mut *self.found,
                    ..self
                })?,
            }
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'a>>(self, items: S) -> Result<(), S::Error> {
        IgnoredAny.visit_seq(items).map(drop)
    }

    ignore!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64)
    );
    ignore!(visit_f64(f64), visit_str(&str));
}
