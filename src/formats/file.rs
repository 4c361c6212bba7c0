//! Bytes from and to the file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::ReadError;

const MOST_MEBIBYTES: u64 = 256;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;

fn too_large() -> io::Error {
    io::Error::other(format!("it is larger than {MOST_MEBIBYTES} MiB, which is the limit"))
}

pub(super) fn read_path(path: &Path) -> Result<Vec<u8>, ReadError> {
    let bytes = File::open(path).and_then(|file| {
        if file.metadata()?.len() > MOST_BYTES { Err(too_large()) } else { read_all(file) }
    });
    bytes.map_err(|cause| ReadError::whole(&path.display().to_string(), cause))
}

pub(super) fn read_stream(name: &str, stream: impl Read) -> Result<Vec<u8>, ReadError> {
    read_all(stream).map_err(|cause| ReadError::whole(name, cause))
}

fn read_all(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if length as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Writes a file so that, whatever happens, it holds either all of `content` or what it held before.
///
/// Missing folders are made, a symbolic link is followed, and a device or pipe is written in place.
///
/// # Errors
///
/// If the file system refuses.
pub fn write_atomically(path: impl AsRef<Path>, content: &str) -> io::Result<()> {
    let path = path.as_ref();
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, content);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Opened by hand so that the file gets the usual permissions, and not a temporary file's.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file_mut().write_all(content.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
