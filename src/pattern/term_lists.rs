//! Each term's dictionary: the usual one, or the lists that `--term` gives it.

use std::{path::PathBuf, sync::Arc};

use crate::{
    error::Result,
    lexicon::{DictionarySpec, Lexicon, ListName},
    stream::{Held, Input, Source},
};

pub struct TermLists<'a> {
    named: &'a [(usize, PathBuf)],
    /// The usual one comes first. Terms that name the same lists share one, since it may be a pipe.
    dictionaries: Vec<Shared<'a>>,
}

struct Shared<'a> {
    paths: Vec<&'a PathBuf>,
    spec: DictionarySpec,
    loaded: Option<Arc<Lexicon>>,
}

impl<'a> TermLists<'a> {
    pub fn new(
        usual: DictionarySpec,
        named: &'a [(usize, PathBuf)],
        is_stdin_taken: bool,
    ) -> Result<TermLists<'a>> {
        // The copies of `usual` then share these.
        usual.excluded_words()?;
        usual.counted()?;
        let on_stdin = |lists: &[ListName]| lists.iter().filter(|list| list.is_stdin()).count();
        let mut readers = usize::from(is_stdin_taken) + on_stdin(&usual.excluded);
        let dictionaries = vec![Shared { paths: Vec::new(), spec: usual, loaded: None }];
        let mut lists = TermLists { named, dictionaries };
        for &(term, _) in named {
            if lists.place(term).is_none() {
                let (paths, mut spec) = (lists.paths(term), lists.dictionaries[0].spec.clone());
                spec.lists = ListName::all(&paths)?;
                lists.dictionaries.push(Shared { paths, spec, loaded: None });
            }
        }
        readers += lists.dictionaries.iter().map(|each| on_stdin(&each.spec.lists)).sum::<usize>();
        if readers > 1 { Err(Source::stdin_twice()) } else { Ok(lists) }
    }

    /// Reads all of `input`, whose words become the usual dictionary.
    pub fn take_input(&mut self, input: Input) -> Result<Held<Arc<Lexicon>>> {
        let held = self.dictionaries[0].spec.of_input(input)?;
        self.dictionaries[0].loaded = Some(held.words.clone());
        Ok(held)
    }

    /// Terms count from 1.
    pub fn spec(&self, term: usize) -> &DictionarySpec {
        &self.dictionaries[self.place(term).unwrap_or(0)].spec
    }

    pub fn load(&mut self, term: usize) -> Result<Arc<Lexicon>> {
        let place = self.place(term).unwrap_or(0);
        let Shared { spec, loaded, .. } = &mut self.dictionaries[place];
        match loaded {
            Some(lexicon) => Ok(lexicon.clone()),
            None => Ok(loaded.insert(Arc::new(spec.load()?)).clone()),
        }
    }

    pub fn load_all(&mut self, terms: impl Iterator<Item = usize>) -> Result<Vec<Arc<Lexicon>>> {
        terms.map(|term| self.load(term)).collect()
    }

    fn place(&self, term: usize) -> Option<usize> {
        self.dictionaries.iter().position(|each| each.paths == self.paths(term))
    }

    fn paths(&self, term: usize) -> Vec<&'a PathBuf> {
        self.named.iter().filter(|(number, _)| *number == term).map(|(_, path)| path).collect()
    }
}
