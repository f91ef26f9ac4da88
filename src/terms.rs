//! Closed vocabularies.

use crate::files::same_key;

/// An enum whose variants each have one name, in JSON, in the store and on the command line.
macro_rules! terms {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$about])*
        pub enum $type {
            $($(#[$doc])* #[serde(rename = $name)] $variant,)+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// Its name in JSON, in packs and on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $crate::terms::one_of(&Self::ALL, Self::name, text)
            }
        }
    };
}
pub(crate) use terms;

/// The value called `text`, in any case and punctuation.
pub(crate) fn one_of<T: Copy>(
    values: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let found = values
        .iter()
        .copied()
        .find(|&value| same_key(name(value), text));
    found.ok_or_else(|| {
        let names: Vec<_> = values.iter().copied().map(name).collect();
        format!("`{text}` is not one of {}", names.join(", "))
    })
}
