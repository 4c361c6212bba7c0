//! Finds where in the text a JSON error lies.

use std::collections::HashMap;

use serde_json::value::RawValue;

use crate::formats::Note;

/// A note about the value at `field` and then `indices`, or as near to it as the text has one.
pub(crate) fn at_value(text: &str, field: &str, indices: &[usize], cause: String) -> Note {
    let fields: HashMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    let mut value = fields.get(field).map_or(text, |value| value.get());
    for &index in indices {
        let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
        value = items.get(index).map_or(value, |item| item.get());
    }
    Note::on(text, value, cause)
}

/// A note for an error of serde's, which counts lines and bytes and puts both in its message.
pub(crate) fn at_error(text: &str, error: &serde_json::Error) -> Note {
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // The message can quote a field's name as it is.
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let cause: String = cause.chars().take(400).map(escape).collect();
    if error.is_data() {
        Note::at(offset, cause)
    } else {
        Note::at(offset, format!("invalid JSON: {cause}"))
    }
}
