//! Saves counterexamples, and writes the commands that replay them.

use std::path::Path;

use anyhow::Result;
use gadgetry::formats;
use gadgetry::harness::Report;

use super::io;

/// Saves each counterexample in `folder`, and notes in the report where and how to replay it.
pub(super) fn counterexamples(
    report: &mut Report,
    folder: &Path,
    flags: impl Fn(&str) -> String,
) -> Result<()> {
    // A path that starts with a dash would be read back as an option.
    let starts_with_dash = folder.as_os_str().as_encoded_bytes().starts_with(b"-");
    let folder = if starts_with_dash { &Path::new(".").join(folder) } else { folder };
    for reduction in &mut report.reductions {
        for counterexample in &mut reduction.counterexamples {
            let json = formats::to_json(&counterexample.source);
            // Named by content, so that a later run never overwrites a different counterexample.
            let path = folder.join(format!("{}-{:016x}.json", reduction.name, fnv1a(&json)));
            io::write(&path, &json)?;

            let path = path.display().to_string();
            let words = [shlex::try_quote(&reduction.name)?, shlex::try_quote(&path)?];
            counterexample.replay =
                Some(format!("gadgetry verify {} {}", words.join(" "), flags(&reduction.name)));
            counterexample.saved = Some(path);
        }
    }
    Ok(())
}

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
