//! The leaves of a JSON instance, each with a message that says what belongs there.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Unexpected, Visitor};

use crate::qbf::{Lit, Quantifier, Var};

/// A vertex name. The integer 7 is the name "7".
pub(super) struct Name(pub(super) String);

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

pub(super) struct Literal(pub(super) Lit);

pub(super) struct Variable(pub(super) Var);

pub(super) struct Letter(pub(super) Quantifier);

pub(super) struct Version(pub(super) u64);

pub(super) struct Coordinate(pub(super) i32);

pub(super) struct Length(pub(super) u32);

/// A string or an integer, as the visitor of a leaf sees it.
enum Scalar<'a> {
    Text(&'a str),
    Integer(i128),
}

impl Scalar<'_> {
    fn integer<T: TryFrom<i128>>(&self) -> Option<T> {
        if let Self::Integer(number) = *self { number.try_into().ok() } else { None }
    }
}

struct Leaf<T> {
    expected: &'static str,
    convert: fn(Scalar) -> Option<T>,
}

impl<T> Leaf<T> {
    fn accept<E: de::Error>(&self, scalar: Scalar, found: Unexpected) -> Result<T, E> {
        (self.convert)(scalar).ok_or_else(|| E::invalid_value(found, self))
    }
}

impl<T> Visitor<'_> for Leaf<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.accept(Scalar::Text(text), Unexpected::Str(text))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.accept(Scalar::Integer(number.into()), Unexpected::Signed(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.accept(Scalar::Integer(number.into()), Unexpected::Unsigned(number))
    }
}

macro_rules! leaf {
    ($type:ident, $expected:literal, $convert:expr) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                input.deserialize_any(Leaf { expected: $expected, convert: $convert }).map(Self)
            }
        }
    };
}

leaf!(Name, "a name: a string or an integer", |scalar| match scalar {
    Scalar::Text(text) => Some(text.to_owned()),
    Scalar::Integer(number) => Some(number.to_string()),
});

leaf!(Literal, "a literal: an integer from 1 to 2147483647, or its negative", |scalar| {
    Lit::from_dimacs(scalar.integer()?)
});
leaf!(Variable, "a variable: an integer from 1 to 2147483647", |scalar| Var::new(
    scalar.integer()?
));
leaf!(Version, "a format version: an integer", |scalar| scalar.integer());
leaf!(Coordinate, "an integer of at most nine digits", |scalar| scalar.integer());
leaf!(Length, "a length: a positive integer", |scalar| scalar.integer());

leaf!(Letter, r#"a quantifier: "a" or "e""#, |scalar| match scalar {
    Scalar::Text("a") => Some(Quantifier::Forall),
    Scalar::Text("e") => Some(Quantifier::Exists),
    _ => None,
});

/// A list of exactly two values. serde would call a third one "trailing characters".
pub(super) struct Pair<A, B>(pub(super) A, pub(super) B);

impl<'de, A: Deserialize<'de>, B: Deserialize<'de>> Deserialize<'de> for Pair<A, B> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Two<A, B>(std::marker::PhantomData<(A, B)>);

        impl<'de, A: Deserialize<'de>, B: Deserialize<'de>> Visitor<'de> for Two<A, B> {
            type Value = Pair<A, B>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of two")
            }

            fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self::Value, S::Error> {
                let a = list.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
                let b = list.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self))?;
                let mut length = 2;
                while list.next_element::<de::IgnoredAny>()?.is_some() {
                    length += 1;
                }
                if length == 2 {
                    Ok(Pair(a, b))
                } else {
                    Err(de::Error::invalid_length(length, &self))
                }
            }
        }

        input.deserialize_seq(Two(std::marker::PhantomData))
    }
}
