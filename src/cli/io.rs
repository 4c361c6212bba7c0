//! Files and the standard streams. Nothing here panics on a closed pipe, as `println!` would.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use gadgetry::Instance;
use gadgetry::formats::{self, Input};

use super::text::printable;

pub(super) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call an input.
pub(super) fn input_name(path: &Path) -> String {
    if is_standard_stream(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Reads an instance, and shows its warnings.
pub(super) fn read(path: &Path) -> Result<Input> {
    let input = if is_standard_stream(path) {
        formats::read_from(&input_name(path), io::stdin().lock())?
    } else {
        formats::read(path)?
    };
    input.warnings.iter().for_each(|warning| tell("warning", warning));
    Ok(input)
}

/// Writes to standard output. A reader that has gone away does not change the exit code.
pub(super) fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// Writes each line of `message` to standard error, after `label`.
pub(super) fn tell(label: &str, message: impl Display) {
    for line in message.to_string().lines() {
        // If standard error is gone, there is nowhere left to complain.
        _ = writeln!(io::stderr(), "{}: {}", printable(label), printable(line));
    }
}

pub(super) fn write(path: &Path, text: &str) -> Result<()> {
    if is_standard_stream(path) {
        return print(text);
    }
    formats::write_atomically(path, text)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes an instance as JSON, unless the file's name asks for another format.
pub(super) fn write_instance(path: &Path, instance: &Instance) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let text = match (extension.as_str(), instance) {
        ("qdimacs" | "dimacs" | "qcnf" | "cnf", Instance::Qbf(formula)) => {
            formats::to_qdimacs(formula)
        }
        ("txt", Instance::Qbf(formula)) => format!("{formula}\n"),
        ("txt", Instance::Yavalath(position)) => {
            formats::to_picture(position).with_context(|| {
                format!("{}: the board is too large for text; use .json", path.display())
            })?
        }
        ("qdimacs" | "dimacs" | "qcnf" | "cnf" | "qcir", _) => {
            bail!(
                "{}: {} cannot be written as .{extension}; use .json",
                path.display(),
                instance.problem()
            )
        }
        _ => formats::to_json(instance),
    };
    write(path, &text)
}
