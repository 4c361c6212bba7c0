//! Saves counterexamples, and writes the commands that replay them.

use std::path::Path;

use anyhow::Result;
use gadgetry::formats;
use gadgetry::harness::Counterexample;

use super::io;

pub(super) const DEFAULT_FOLDER: &str = "gadgetry-failures";

/// Saves each counterexample to `reduction` in `folder`, and notes in it where and how to replay it.
pub(super) fn counterexamples(
    reduction: &str,
    counterexamples: &mut [Counterexample],
    folder: &Path,
    flags: &str,
) -> Result<()> {
    // A path that starts with a dash would be read back as an option.
    let starts_with_dash = folder.as_os_str().as_encoded_bytes().starts_with(b"-");
    let folder = if starts_with_dash { &Path::new(".").join(folder) } else { folder };
    // A reduction's name may be a path, which must not lead out of the folder.
    let stem = Path::new(reduction).file_name().unwrap_or_default().display();
    for counterexample in counterexamples {
        let json = formats::to_json(&counterexample.source);
        // Named by content, so that a later run never overwrites a different counterexample.
        let path = folder.join(format!("{stem}-{:016x}.json", fnv1a(&json)));
        io::write(&path, &json)?;

        let path = path.display().to_string();
        let words = [shlex::try_quote(reduction)?, shlex::try_quote(&path)?];
        counterexample.replay = Some(format!("gadgetry verify {} {flags}", words.join(" ")));
        counterexample.saved = Some(path);
    }
    Ok(())
}

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
