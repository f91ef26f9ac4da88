//! The YAML shapes that the rule format is made of. Each keeps its place in the file.
//!
//! Serde's `untagged` and `flatten` would lose those places, and `deny_unknown_fields`
//! stops at the first stray key, so these are written out.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Range};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// A place in a file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub bytes: Range<usize>,
}

impl From<serde_saphyr::Location> for Place {
    fn from(location: serde_saphyr::Location) -> Self {
        let start = location.span().byte_offset().unwrap_or(0) as usize;
        let length = location.span().byte_len().unwrap_or(0) as usize;
        Self {
            line: location.line() as usize,
            bytes: start..start + length,
        }
    }
}

/// A value and its place.
#[derive(Debug, Clone, JsonSchema)]
#[schemars(transparent, inline)]
pub struct At<T> {
    pub value: T,
    #[schemars(skip)]
    pub place: Place,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = serde_saphyr::Spanned::deserialize(deserializer)?;
        Ok(Self {
            value: spanned.value,
            place: spanned.referenced.into(),
        })
    }
}

/// A value of any shape that nothing reads.
#[derive(Debug, Clone)]
pub struct Ignored(pub ());

impl<'de> Deserialize<'de> for Ignored {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Self(()))
    }
}

/// A map in the order written.
#[derive(Debug, Clone)]
pub struct Entries<V>(pub Vec<(At<String>, V)>);

impl<V> Default for Entries<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Entries<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder<V>(PhantomData<V>);

        impl<'de, V: Deserialize<'de>> Visitor<'de> for InOrder<V> {
            type Value = Entries<V>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a map")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Entries)
            }
        }
        deserializer.deserialize_map(InOrder(PhantomData))
    }
}

impl<V: JsonSchema> JsonSchema for Entries<V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("MapOf{}", V::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<V>() })
    }
}

/// Plain text, or the longer form `T`, which is a map or a list.
#[derive(Debug, Clone, JsonSchema)]
#[schemars(untagged, inline)]
pub enum TextOr<T> {
    Text(#[schemars(with = "Scalar")] String),
    Long(T),
}

/// Only for the schema: numbers and flags are taken as text.
#[derive(JsonSchema)]
#[schemars(inline, extend("type" = ["string", "number", "boolean"]))]
struct Scalar;

impl<'de, T: Deserialize<'de>> Deserialize<'de> for TextOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);

        macro_rules! as_text {
            ($($visit:ident: $type:ty),*) => {$(
                fn $visit<E>(self, value: $type) -> Result<Self::Value, E> {
                    Ok(TextOr::Text(value.to_string()))
                }
            )*};
        }

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Either<T> {
            type Value = TextOr<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value")
            }

            as_text!(visit_str: &str, visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(TextOr::Long)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                T::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(TextOr::Long)
            }
        }
        deserializer.deserialize_any(Either(PhantomData))
    }
}

/// One text, or a list of them.
pub type Texts = At<TextOr<Vec<At<String>>>>;

impl Texts {
    /// Each text with its place.
    pub fn each(&self) -> Vec<(&str, &Place)> {
        match &self.value {
            TextOr::Text(text) => vec![(text, &self.place)],
            TextOr::Long(list) => (list.iter().map(|text| (text.as_str(), &text.place))).collect(),
        }
    }
}

/// Declares a map whose keys are all optional. Other keys are kept in `rest`, as values of
/// the given type, so that the compiler can report them all.
macro_rules! written {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {
            $($(#[doc = $doc:literal])+ $field:ident $(as $key:literal)?: $type:ty,)*
            ..$rest:ty
        }
    ) => {
        #[derive(Debug, Clone, Default, schemars::JsonSchema)]
        $(#[$attribute])*
        pub struct $name {
            $($(#[doc = $doc])+ $(#[schemars(rename = $key)])? pub $field: Option<$type>,)*
            #[schemars(skip)]
            pub rest: Vec<($crate::rules::yaml::At<String>, $rest)>,
        }

        impl $name {
            pub const KEYS: &[&str] = &[$(written!(@key $field $($key)?)),*];
        }

        $crate::rules::stored::stored!($name { $($field,)* rest });

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Fields;

                impl<'de> serde::de::Visitor<'de> for Fields {
                    type Value = $name;

                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(f, "a map with the keys {}", $name::KEYS.join(", "))
                    }

                    fn visit_map<A>(self, mut map: A) -> Result<$name, A::Error>
                    where
                        A: serde::de::MapAccess<'de>,
                    {
                        let mut written = $name::default();
                        while let Some(key) = map.next_key::<$crate::rules::yaml::At<String>>()? {
                            match key.as_str() {
                                $(written!(@key $field $($key)?) => written.$field = map.next_value()?,)*
                                _ => written.rest.push((key, map.next_value()?)),
                            }
                        }
                        Ok(written)
                    }
                }
                deserializer.deserialize_map(Fields)
            }
        }
    };
    (@key $field:ident) => { stringify!($field) };
    (@key $field:ident $key:literal) => { $key };
}
pub(crate) use written;
