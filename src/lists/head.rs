//! The first lines of a list, and the one decision about its format.

use super::{
    Affixes, Format, Options, annotated,
    hunspell::{self, Stems},
    json::{self, Json},
    line::{self, content},
    one_line::OneLine,
    preamble::Preamble,
    table::{Sheet, Verdict},
    words::Words,
};
use crate::{
    error::{Result, bail},
    stream::{Block, LONGEST_LINE, Reader},
    table::Lines,
};

/// A list's format is judged by this many lines: room for the longest licence, and entries.
const HEAD_LINES: usize = 2000;
/// Or by fewer, once they have so many bytes.
const HEAD_BYTES: usize = 4 << 20;

pub struct Head {
    /// Whole reads, and so perhaps more lines than are judged.
    lines: Lines,
    is_eager: bool,
}

pub struct Decision {
    pub format: Box<dyn Format>,
    /// The lines from the first entry on.
    pub entries: Block,
    /// About those above it.
    pub warning: Option<String>,
}

impl Head {
    pub fn read(reader: &mut Reader, options: &Options) -> Result<Head> {
        reader.takes_long_lists = true;
        let (mut head, mut block) =
            (Head { lines: Lines::default(), is_eager: false }, Block::default());
        let is_enough =
            |head: &Head| head.lines.len() > 1 && head.judged().len() < head.lines.len();
        while !head.is_eager && !is_enough(&head) && reader.read(&mut block)? {
            head.lines.append(&block.lines)?;
            head.is_eager = options.eager
                && !options.names_columns()
                && head
                    .lines
                    .iter()
                    .take(HEAD_LINES)
                    .find_map(content)
                    .is_some_and(line::is_single_word);
        }
        Ok(head)
    }

    pub fn decide(
        self,
        reader: &mut Reader,
        options: &Options,
        affixes: Option<Affixes>,
    ) -> Result<Decision> {
        let judged = self.judged();
        let is_whole = judged.len() == self.lines.len();
        let mut preamble = Preamble::of(&judged);
        let (start, format): (usize, Box<dyn Format>) = if let Some(start) = json::start(&judged) {
            (start, Box::new(Json::new(options.clone())))
        } else if let Some(start) =
            OneLine::start(&judged, preamble.end, options).filter(|_| is_whole)
        {
            (start, Box::new(OneLine))
        } else {
            reader.takes_long_lists = false;
            if let Some(at) = self.lines.iter().position(|line| line.len() > LONGEST_LINE) {
                bail!("line {}: the line is over 1 MiB long", at + 1);
            }
            match self.is_eager {
                true => (0, Box::new(Words::new(options, None))),
                false => by_lines(&judged, &mut preamble, reader.name(), options, affixes)?,
            }
        };
        let mut entries = Block { first_line: start as u64 + 1, ..Block::default() };
        entries.lines.extend_from(&self.lines, start..self.lines.len());
        Ok(Decision { format, entries, warning: preamble.warning(&judged, start) })
    }

    /// The same lines however the reads were split.
    fn judged(&self) -> Vec<&[u8]> {
        let starts_in_head = |&at: &usize| at < 2 || self.lines.span(at - 1).start < HEAD_BYTES;
        let rows = (0..self.lines.len().min(HEAD_LINES)).take_while(starts_in_head);
        rows.map(|at| self.lines.get(at)).collect()
    }
}

/// For the formats that have an entry on each line: the first entry's line, and their reader. A
/// format may be sure of more lines than `preamble` is.
fn by_lines(
    head: &[&[u8]],
    preamble: &mut Preamble,
    file: &str,
    options: &Options,
    affixes: Option<Affixes>,
) -> Result<(usize, Box<dyn Format>)> {
    if let Some(notice) = hunspell::notice(head, preamble.end, file) {
        preamble.sure_end = notice.sure_end;
        return Ok((notice.end, Stems::reader(affixes, options)?));
    }
    if options.expands_affixes {
        bail!("--affixes needs a hunspell dictionary, which starts with its number of stems");
    }
    let start = preamble.end;
    let mut table = |sheet: Sheet| {
        preamble.sure_end = preamble.sure_end.max(sheet.sure_end());
        (sheet.start, sheet.into_reader())
    };
    if options.names_columns() {
        match Sheet::as_named(head, start, options) {
            Ok(sheet) => return Ok(table(sheet)),
            Err(_) if options.columns_are_optional => {}
            Err(error) => return Err(error),
        }
    }
    if let Some(found) = annotated::recognise(head, start) {
        return Ok(found);
    }
    Ok(match Sheet::recognise(head, start, options) {
        Verdict::Table(sheet) => table(*sheet),
        Verdict::Ambiguous(warning) => (start, Box::new(Words::new(options, Some(warning)))),
        Verdict::NoTable => {
            (start, Box::new(Words::new(options, annotated::warning(&head[start..]))))
        }
    })
}
