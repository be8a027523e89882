//! The groups of options that mean the same in every program.

use std::{env, ffi::OsString, path::PathBuf};

use clap::Args;

use super::{ListValue, values::level};
use crate::{
    error::{Result, bail},
    letters::{Folding, Language},
    lexicon::{
        DictionarySpec, ListName,
        builtin::{self, Builtin},
    },
    lists,
    stream::{Encoding, FieldList, Fields, Input, Source, encoding_named, messages},
};

#[derive(Args)]
pub struct LetterArgs {
    /// Count ñ and ö as letters of their own
    #[arg(long, help_heading = "Input")]
    keep_accents: bool,
    /// Fold letters as that language's word games do: de, es, fr, ru, tr...
    #[arg(long, value_name = "CODE", help_heading = "Input")]
    language: Option<Language>,
    /// Compare every character as it is
    #[arg(long, help_heading = "Input")]
    exact: bool,
    /// Read files in this encoding, such as koi8-r
    #[arg(long, value_name = "NAME", value_parser = encoding_named, help_heading = "Input")]
    pub encoding: Option<Encoding>,
}

impl LetterArgs {
    pub fn folding(&self) -> Result<Folding> {
        let usual = env::var_os("WORDPIPE_LANGUAGE")
            .filter(|code| self.language.is_none() && !code.is_empty());
        let usual = usual.map(|code| code.to_string_lossy().parse::<Language>()).transpose();
        let language = self.language.or(usual.map_err(|error| error.at("WORDPIPE_LANGUAGE"))?);
        let rule = match self {
            LetterArgs { exact: true, .. } => Folding::EXACT,
            LetterArgs { keep_accents: true, .. } => Folding::KEEP_ACCENTS,
            _ => Folding::STANDARD,
        };
        Ok(rule.with(language))
    }
}

#[derive(Args)]
pub struct InputArgs {
    /// Files of records; standard input if there is none, or for -
    #[arg(value_name = "FILE", help_heading = "Input")]
    files: Vec<PathBuf>,
    /// A line of input, in place of standard input; repeatable
    #[arg(short = 'e', value_name = "WORD", allow_hyphen_values = true, help_heading = "Input")]
    given: Vec<OsString>,
    /// The fields that make the word: 2, 1,3, 2-4, 2- or -1
    #[arg(short, long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Input")]
    fields: Option<FieldList>,
    #[command(flatten)]
    pub letters: LetterArgs,
}

impl InputArgs {
    /// For a program whose first operand has proved to be a file.
    pub fn put_first(&mut self, file: Option<OsString>) {
        self.files.splice(..0, file.map(PathBuf::from));
    }

    pub fn input(&self) -> Input {
        let mut sources = Vec::new();
        if !self.given.is_empty() {
            let lines = self.given.iter().flat_map(|word| [word.as_encoded_bytes(), b"\n"]);
            sources.push(Source::Arguments(lines.flatten().copied().collect()));
        }
        sources.extend(self.files.iter().map(|path| Source::operand(path)));
        if sources.is_empty() {
            sources.push(Source::Stdin);
        }
        let fields = Fields {
            named: self.fields.clone(),
            drops_scores: !self.letters.exact,
            has_key: false,
            separator: b"",
        };
        Input::new(sources, self.letters.encoding, fields)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub struct DictionaryArgs {
    /// Other words: a file or an @name; repeatable [default: $WORDPIPE_DICT]
    #[arg(short = 'd', long = "dictionary", value_name = "LIST", value_parser = ListValue, hide_possible_values = true)]
    dictionaries: Vec<PathBuf>,
    /// Only common words: 35 is everyday English; 70 is a large dictionary
    #[arg(long, value_name = "N", value_parser = level)]
    pub level: Option<u8>,
    /// Take this list's words out of the dictionary; repeatable
    #[arg(long, value_name = "LIST", value_parser = ListValue, hide_possible_values = true)]
    exclude: Vec<PathBuf>,
    /// Rank by this list's counts or scores, and test nothing; repeatable
    #[arg(long, value_name = "LIST", value_parser = ListValue, hide_possible_values = true)]
    counts: Vec<PathBuf>,
    /// Take each line of a list as one entry
    #[arg(long, conflicts_with_all = ["column", "score_column"])]
    plain: bool,
    /// The column of a list's words
    #[arg(long, value_name = "N|NAME")]
    column: Option<lists::Column>,
    /// The column of their counts or scores
    #[arg(long, value_name = "N|NAME")]
    score_column: Option<lists::Column>,
    /// Take only the stems of a hunspell dictionary
    #[arg(long, overrides_with = "affixes")]
    stems: bool,
    /// Take every form that its affixes allow; the default
    #[arg(long, overrides_with = "stems")]
    affixes: bool,
}

impl DictionaryArgs {
    pub fn has_lists(&self) -> bool {
        !self.dictionaries.is_empty()
    }

    /// The default for runs of words. A level asks for common words, but would leave in every name.
    pub fn for_runs(&self) -> &'static Builtin {
        if self.level.is_none() { &builtin::ALL } else { &builtin::WORDS }
    }

    /// Only one of a program's sources may be standard input.
    pub fn spec(&self, letters: &LetterArgs, is_stdin_taken: bool) -> Result<DictionarySpec> {
        self.spec_or(&builtin::WORDS, letters, is_stdin_taken)
    }

    /// The same, with another list as the `default`.
    pub fn spec_or(
        &self,
        default: &'static Builtin,
        letters: &LetterArgs,
        is_stdin_taken: bool,
    ) -> Result<DictionarySpec> {
        let (mut lists, excluded) =
            (ListName::all(&self.dictionaries)?, ListName::all(&self.exclude)?);
        if self.level.is_some() && lists.iter().any(ListName::is_file) {
            bail!("--level cuts built-in lists, and so cannot be used with a file in --dictionary");
        }
        if lists.is_empty() {
            let usual = env::var_os("WORDPIPE_DICT").filter(|path| !path.is_empty());
            lists.push(match usual.map(|path| ListName::new(path.as_ref())) {
                Some(Ok(ListName::Builtin(list))) if list.has_levels() => ListName::Builtin(list),
                Some(usual) if self.level.is_none() => {
                    usual.map_err(|error| error.at("WORDPIPE_DICT"))?
                }
                _ => ListName::Builtin(default),
            });
        }
        if let Some(level) = self.level.filter(|&level| level < builtin::HIGHEST_LEVEL) {
            messages::if_nothing(format_args!(
                "--level {level} leaves out the rarer words; try a higher level, or none"
            ));
        }
        let counts = ListName::all(&self.counts)?;
        let on_stdin =
            lists.iter().chain(&excluded).chain(&counts).filter(|list| list.is_stdin()).count();
        if on_stdin + usize::from(is_stdin_taken) > 1 {
            return Err(Source::stdin_twice());
        }
        let reading = lists::Options {
            encoding: letters.encoding,
            plain: self.plain,
            word_column: self.column.clone(),
            score_column: self.score_column.clone(),
            stems: self.stems,
            ..lists::Options::default()
        };
        let mut spec =
            DictionarySpec::new(lists, self.level, excluded, reading, letters.folding()?);
        spec.counts = counts;
        Ok(spec)
    }
}
