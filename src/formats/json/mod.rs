//! The JSON form of every problem. It is the one that scripts rely on and that users store.

pub(super) mod locate;
pub(super) mod read;
mod values;
pub(super) mod write;

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;
