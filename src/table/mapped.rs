//! The file of tables that an installation's programs share. Its plain twin is the same bytes
//! linked into each program.
#![allow(unsafe_code, reason = "a mapping cannot be safe")]

use std::{fs::File, io, path::Path};

use memmap2::Mmap;

use crate::error::{Error, Result};

/// It follows from the program's own place, so that the tree can be moved.
#[cfg(mapped_tables)]
pub fn installed_path() -> Result<std::path::PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize);
    let program = program.map_err(|error| Error::reading(&error).at("cannot find the data"))?;
    Ok(program.ancestors().take(3).last().unwrap_or(&program).join("lib/wordpipe/tables"))
}

/// The whole file, if it has this `length` and starts with `heading`, which names its content.
pub fn open(path: &Path, heading: &str, length: usize) -> Result<&'static [u8]> {
    let fault = match map(path) {
        Ok(bytes) if bytes.len() == length && bytes.starts_with(heading.as_bytes()) => {
            return Ok(bytes);
        }
        Ok(bytes)
            if bytes.len() < length && bytes.iter().zip(heading.bytes()).all(|(&a, b)| a == b) =>
        {
            "is cut short".to_owned()
        }
        Ok(_) => "is from another build".to_owned(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => "is missing".to_owned(),
        Err(error) => format!("cannot be read ({})", Error::reading(&error)),
    };
    let path = path.display();
    Err(Error::general(format_args!("the data file {path} {fault}; install wordpipe again")))
}

fn map(path: &Path) -> io::Result<&'static [u8]> {
    // SAFETY: the bytes must not change while they are mapped. Nothing writes to the file once it
    // is installed: `install` and dpkg replace it with a new one, as they do the program itself.
    let mapping = unsafe { Mmap::map(&File::open(path)?)? };
    Ok(Box::leak(Box::new(mapping)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_file_holds_what_is_linked_in_and_a_faulty_one_is_refused() {
        let (linked, folder) = (image!("layouts").bytes(), tempfile::tempdir().unwrap());
        let whole = [b"build 1\n", linked].concat();
        let open = |name: &str| open(&folder.path().join(name), "build 1\n", whole.len());
        for (name, bytes) in [
            ("whole", &whole[..]),
            ("short", &whole[..100]),
            ("empty", b""),
            ("other", &[b"build 2\n", linked].concat()),
        ] {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        assert!(open("whole").unwrap().ends_with(linked));
        for (name, fault) in [
            ("short", "cut short"),
            ("empty", "cut short"),
            ("other", "another"),
            ("gone", "missing"),
        ] {
            assert!(open(name).unwrap_err().to_string().contains(fault), "{name}");
        }
    }
}
