//! Where bytes come from, and the layers (gzip, UTF-16) that their first two bytes announce.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Cursor, IsTerminal, Read},
    path::{Path, PathBuf},
};

use flate2::bufread::GzDecoder;

use super::{Encoding, messages, transcode::Transcoder};
use crate::error::{Error, Result};

pub type ByteStream = Box<dyn Read + Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The lines of `-e`.
    Arguments(Vec<u8>),
}

impl Source {
    pub fn operand(path: &Path) -> Source {
        if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) }
    }

    /// The error for a command line on which two readers want standard input.
    pub fn stdin_twice() -> Error {
        Error::new("standard input can be read only once; give the words with -e, or name a file")
    }

    pub fn name(&self) -> String {
        match self {
            Source::Stdin => "standard input".to_owned(),
            Source::File(path) => path.display().to_string(),
            Source::Arguments(_) => "-e".to_owned(),
        }
    }

    /// Whether it can be read twice, and without waiting for anyone.
    pub fn is_regular_file(&self) -> bool {
        // Some systems reopen /dev/stdin and /dev/fd/N at the offset where they stand.
        matches!(self, Source::File(path)
            if !path.starts_with("/dev") && fs::metadata(path).is_ok_and(|file| file.is_file()))
    }

    /// Refuses a file that is also standard output, since a filter would never reach its end.
    pub fn check_is_not_output(&self) -> Result {
        #[cfg(unix)]
        {
            use rustix::fs::{FileType, fstat, stat};
            let own = match self {
                Source::Stdin => fstat(io::stdin()),
                Source::File(path) => stat(path),
                Source::Arguments(_) => return Ok(()),
            };
            if let (Ok(own), Ok(output)) = (own, fstat(io::stdout()))
                && (own.st_dev, own.st_ino) == (output.st_dev, output.st_ino)
                && FileType::from_raw_mode(own.st_mode) == FileType::RegularFile
                && own.st_size > 0
            {
                return Err(Error::new("the input file is also the output").at(self.name()));
            }
        }
        Ok(())
    }

    pub(super) fn open(&self) -> Result<ByteStream> {
        Ok(match self {
            Source::Stdin => {
                if io::stdin().is_terminal() {
                    messages::hint(
                        "reading standard input: waiting for a word on each line, then Ctrl-D",
                    );
                }
                Box::new(io::stdin())
            }
            Source::File(path) => Box::new(File::open(path).map_err(|e| Error::reading(&e))?),
            Source::Arguments(text) => Box::new(Cursor::new(text.clone())),
        })
    }
}

/// Takes off compression, and decodes to UTF-8 if the encoding is known to be another.
pub(super) fn decode(mut bytes: ByteStream, named: Option<Encoding>) -> io::Result<ByteStream> {
    // A download can gzip a file that already was. Deeper layers are refused as binary.
    const MOST_LAYERS: usize = 2;
    let mut layers = 0;
    loop {
        let mut head = Vec::new();
        bytes.by_ref().take(2).read_to_end(&mut head)?;
        let encoding = match head[..] {
            [0xff, 0xfe] => Some(encoding_rs::UTF_16LE),
            [0xfe, 0xff] => Some(encoding_rs::UTF_16BE),
            [1..=255, 0] => named.or(Some(encoding_rs::UTF_16LE)),
            [0, 1..=255] => named.or(Some(encoding_rs::UTF_16BE)),
            _ => named,
        };
        let is_gzip = head == [0x1f, 0x8b] && layers < MOST_LAYERS;
        // A terminal would be asked for its end of file a second time.
        let rest: ByteStream = if head.len() < 2 { Box::new(io::empty()) } else { bytes };
        bytes = Box::new(Cursor::new(head).chain(rest));
        match encoding {
            _ if is_gzip => {
                bytes = Box::new(Gunzip(Some(GzDecoder::new(BufReader::with_capacity(
                    32 << 10,
                    bytes,
                )))))
            }
            Some(encoding) => return Ok(Box::new(Transcoder::new(bytes, encoding))),
            None => return Ok(bytes),
        }
        layers += 1;
    }
}

/// Decodes one member after another, and says in its errors that they are about gzip.
struct Gunzip(Option<GzDecoder<BufReader<ByteStream>>>);

impl Gunzip {
    fn read_members(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            if let count @ 1.. = member.read(buffer)? {
                return Ok(count);
            }
            // tar and dd fill their last block with zeros.
            let rest = member.get_mut();
            while let zeros @ 1.. = rest.fill_buf()?.iter().take_while(|&&byte| byte == 0).count() {
                rest.consume(zeros);
            }
            let has_more = !rest.buffer().is_empty();
            self.0 = self
                .0
                .take()
                .filter(|_| has_more)
                .map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

impl Read for Gunzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.read_members(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => io::Error::other("the gzip data is cut short"),
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                io::Error::other(format!("the gzip data is damaged ({error})"))
            }
            _ => error,
        })
    }
}

/// What a file is, if its first line shows that it is no text that we read, and the cure.
pub(super) fn foreign_format(first_line: &[u8]) -> Option<&'static str> {
    Some(match first_line {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
            "this is a zip archive or an xlsx workbook; unpack it with `unzip -p`, or save the \
             sheet as CSV"
        }
        [0xfd, b'7', b'z', b'X', b'Z', ..] => "this is xz data; unpack it with `xz -dc`",
        [0x28, 0xb5, 0x2f, 0xfd, ..] => "this is zstd data; unpack it with `zstd -dc`",
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', b'&', b'S', b'Y', ..] => {
            "this is bzip2 data; unpack it with `bzip2 -dc`"
        }
        [b'7', b'z', 0xbc, 0xaf, ..] => "this is a 7z archive; unpack it with `7z x -so`",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "this is an xls or doc file; save it as CSV or plain text",
        [b'%', b'P', b'D', b'F', b'-', ..] => "this is a PDF; convert it with `pdftotext`",
        [b'{', b'\\', b'r', b't', b'f', ..] => "this is an RTF document; save it as plain text",
        // Greek, Cyrillic, Hebrew and Arabic letters in UTF-16 have these as their high byte.
        [_, high @ 3..=6, _, again, ..] if high == again => {
            "this looks like UTF-16 without a byte-order mark; add --encoding utf-16le"
        }
        [high @ 3..=6, _, again, _, ..] if high == again => {
            "this looks like UTF-16 without a byte-order mark; add --encoding utf-16be"
        }
        _ => return None,
    })
}
