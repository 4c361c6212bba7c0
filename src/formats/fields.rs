//! JSON instances of problems that gadgetry does not know. Only their rules can give the fields a meaning.

use std::path::Path;

use serde_json::{Map, Value};

use super::diagnostic::{Note, Source};
use super::json::locate::{at_error, at_value};
use super::{ReadError, decode, file};
use crate::words::quoted;

/// Reads the fields of an instance of `problem` from a file, or from standard input for `-`.
pub(crate) fn read_fields(path: &Path, problem: &str) -> Result<Map<String, Value>, ReadError> {
    let (name, bytes) = match path.to_str() {
        Some("-") => ("<stdin>".to_owned(), file::read_stream(std::io::stdin().lock())),
        _ => (path.display().to_string(), file::read_path(path)),
    };
    let bytes = bytes.map_err(|cause| ReadError::whole(&name, cause))?;
    let decoded = decode::decode(&bytes).map_err(|cause| ReadError::whole(&name, cause))?;
    let fields = match decoded.first_bad_byte {
        Some(offset) => Err(Note::at(offset, "this is not UTF-8; save the file as UTF-8")),
        None => parse(&decoded.text, problem),
    };
    fields.map_err(|note| Source { name: &name, text: &decoded.text }.error(vec![note]))
}

/// The fields besides `format` and `problem`, if `json` is an instance of `problem`.
pub(crate) fn fields_of(json: &str, problem: &str) -> Option<Map<String, Value>> {
    parse(json, problem).ok()
}

fn parse(text: &str, problem: &str) -> Result<Map<String, Value>, Note> {
    let mut fields: Map<String, Value> =
        serde_json::from_str(text).map_err(|error| at_error(text, &error))?;
    if fields.remove("problem").is_none_or(|found| found != problem) {
        return Err(at_value(
            text,
            "problem",
            &[],
            format!(r#"expected "problem": {}"#, quoted(problem)),
        ));
    }
    match fields.remove("format") {
        Some(format) if format != 1 => Err(at_value(
            text,
            "format",
            &[],
            format!("this is format {format}, but this gadgetry reads format 1"),
        )),
        _ => Ok(fields),
    }
}
