//! Reading and writing instances: QDIMACS, QCIR, typed formulas, Yavalath boards, `.pg` games,
//! JSON, networkx's node-link data and HIF.
//!
//! The format is recognised from the content.
//!
//! ```
//! use gadgetry::formats;
//!
//! let typed = formats::parse("typed", "forall x1 exists x2: (~x1 | x2) & (x1 | ~x2)")?;
//! let qdimacs = formats::parse("copy.qdimacs", "p cnf 2 2\na 1 0\ne 2 0\n-1 2 0\n1 -2 0\n")?;
//! assert_eq!(typed.instance, qdimacs.instance);
//!
//! let error = formats::parse("bad.qdimacs", "p cnf 1 0\ne 1 0\na 1 0\n").unwrap_err();
//! assert_eq!(error.to_string(), "bad.qdimacs:3:3: variable 1 is under both quantifiers");
//! # Ok::<(), formats::ReadError>(())
//! ```

mod certificate;
mod decode;
mod detect;
mod diagnostic;
mod exchange;
mod fields;
mod file;
mod json;
mod pg;
mod picture;
mod qcir;
mod qdimacs;
mod scanner;
mod symbols;
mod typed;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

pub use certificate::{
    CertificateError, certificate_to_json, read_certificate, read_certificate_from,
};
use detect::Format;
pub use diagnostic::{Diagnostic, ReadError};
use diagnostic::{Note, Source};
pub use exchange::{Settings, to_hif, to_node_link};
pub(crate) use fields::{fields_of, read_fields};
pub use file::write_atomically;
pub use json::write::to_json;
pub use picture::to_picture;
pub use qdimacs::{qdimacs_solution, to_qdimacs};

use crate::instance::Instance;
use crate::qbf::{Formula, Var};

const NOT_UTF_8: &str = "this is not UTF-8; save the file as UTF-8";

/// An instance that was read, and what else its file had to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// The instance.
    pub instance: Instance,
    /// What looked wrong, though the meaning was clear.
    pub warnings: Vec<Diagnostic>,
    /// The names that a QCIR or typed formula gave its variables. Variables that were added to
    /// bring it into conjunctive normal form have none.
    pub variable_names: BTreeMap<Var, String>,
}

impl From<Instance> for Input {
    fn from(instance: Instance) -> Self {
        Self { instance, warnings: Vec::new(), variable_names: BTreeMap::new() }
    }
}

/// What a reader returns. Its notes are not yet tied to a file and line.
struct Parsed {
    instance: Instance,
    warnings: Vec<Note>,
    variable_names: BTreeMap<Var, String>,
}

impl Parsed {
    fn new(instance: impl Into<Instance>) -> Self {
        Self { instance: instance.into(), warnings: Vec::new(), variable_names: BTreeMap::new() }
    }
}

/// Reads an instance from a file.
///
/// # Errors
///
/// If the file cannot be read, is malformed or ambiguous, or is past a limit.
pub fn read(path: impl AsRef<Path>) -> Result<Input, ReadError> {
    Settings::default().read(path)
}

/// Reads an instance from a stream, which messages call `name`.
///
/// # Errors
///
/// As [`read`].
pub fn read_from(name: &str, stream: impl Read) -> Result<Input, ReadError> {
    Settings::default().read_from(name, stream)
}

/// Reads an instance from the content of a file, which messages call `name`.
///
/// # Errors
///
/// As [`read`].
pub fn parse(name: &str, content: impl AsRef<[u8]>) -> Result<Input, ReadError> {
    Settings::default().parse(name, content)
}

impl Settings {
    /// Like [`read`], with these settings.
    ///
    /// # Errors
    ///
    /// As [`read`], and if a setting does not fit the file.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Input, ReadError> {
        let name = path.as_ref().display().to_string();
        let bytes =
            file::read_path(path.as_ref()).map_err(|cause| ReadError::whole(&name, cause))?;
        self.parse(&name, bytes)
    }

    /// Like [`read_from`], with these settings.
    ///
    /// # Errors
    ///
    /// As [`Self::read`].
    pub fn read_from(&self, name: &str, stream: impl Read) -> Result<Input, ReadError> {
        self.parse(name, file::read_stream(stream).map_err(|cause| ReadError::whole(name, cause))?)
    }

    /// Like [`parse`], with these settings.
    ///
    /// # Errors
    ///
    /// As [`Self::read`].
    pub fn parse(&self, name: &str, content: impl AsRef<[u8]>) -> Result<Input, ReadError> {
        let decoded = decode::decode(content.as_ref()).map_err(|c| ReadError::whole(name, c))?;
        let text = &decoded.text;
        let source = Source { name, text };
        let format = detect::format_of(text)
            .ok_or_else(|| ReadError::whole(name, "there is no formula or game in it"))?;
        let parsed = match (format, decoded.first_bad_byte) {
            // In the other formats a bad byte may be in a comment.
            (Format::Json | Format::Exchange(_), Some(offset)) => {
                Err(vec![Note::at(offset, NOT_UTF_8)])
            }
            (Format::Json, None) => json::read::parse(text),
            (Format::Exchange(format), None) => format.parse(text, self).map_err(|note| vec![note]),
            (Format::Positional, bad_byte) => pg::parse(text, bad_byte).map_err(|note| vec![note]),
            (Format::Qdimacs, _) => qdimacs::parse(text).map_err(|note| vec![note]),
            (Format::Picture, _) => picture::parse(text).map_err(|note| vec![note]),
            (Format::Qcir, _) => qcir::parse(text).map_err(|note| vec![note]),
            (Format::Typed, _) => typed::parse(text).map_err(|note| vec![note]),
        };
        let Parsed { instance, warnings, variable_names } =
            parsed.map_err(|notes| source.error(notes))?;
        if !matches!(format, Format::Exchange(_)) {
            self.refuse_for(instance.problem()).map_err(|cause| ReadError::whole(name, cause))?;
        }
        let warnings = warnings.into_iter().map(|note| source.locate(note)).collect();
        Ok(Input { instance, warnings, variable_names })
    }
}

/// Reads a formula in any format, and drops the warnings.
impl FromStr for Formula {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match parse("formula", text)?.instance {
            Instance::Qbf(formula) => Ok(formula),
            game => Err(ReadError::whole("formula", format!("this is {}", game.problem()))),
        }
    }
}
