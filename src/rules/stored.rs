//! Rule files in a binary form that is quick to read back. `build.rs` keeps the built-in pack so.
//!
//! Serde is no help here: these types already use it to read YAML, with places.

use std::io::{Read, Result, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use super::yaml::{At, Entries, Ignored, Place, TextOr};

/// Stores a struct as its fields, in order.
macro_rules! stored {
    ($name:ident $(<$parameter:ident>)? { $($field:tt),* }) => {
        impl$(<$parameter: borsh::BorshSerialize>)? borsh::BorshSerialize for $name$(<$parameter>)? {
            fn serialize<W: std::io::Write>(&self, out: &mut W) -> std::io::Result<()> {
                $(borsh::BorshSerialize::serialize(&self.$field, out)?;)*
                Ok(())
            }
        }

        impl$(<$parameter: borsh::BorshDeserialize>)? borsh::BorshDeserialize for $name$(<$parameter>)? {
            fn deserialize_reader<R: std::io::Read>(bytes: &mut R) -> std::io::Result<Self> {
                Ok(Self { $($field: borsh::BorshDeserialize::deserialize_reader(bytes)?),* })
            }
        }
    };
}
pub(crate) use stored;

stored!(Place { line, bytes });
stored!(At<T> { value, place });
stored!(Entries<V> { 0 });
stored!(Ignored { 0 });

impl<T: BorshSerialize> BorshSerialize for TextOr<T> {
    fn serialize<W: Write>(&self, out: &mut W) -> Result<()> {
        match self {
            Self::Text(text) => (false, text).serialize(out),
            Self::Long(long) => (true, long).serialize(out),
        }
    }
}

impl<T: BorshDeserialize> BorshDeserialize for TextOr<T> {
    fn deserialize_reader<R: Read>(bytes: &mut R) -> Result<Self> {
        match bool::deserialize_reader(bytes)? {
            false => String::deserialize_reader(bytes).map(Self::Text),
            true => T::deserialize_reader(bytes).map(Self::Long),
        }
    }
}
