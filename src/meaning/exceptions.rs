//! WordNet's lists of irregular forms.

use crate::{
    letters::Folding,
    table::{Bytes, Index, Lines, stored},
};

/// A row for each form of each base, folded. A form that is its own base only looks inflected.
pub struct Exceptions {
    classes: Bytes,
    forms: Lines,
    bases: Lines,
    by_form: Index,
    by_base: Index,
}
stored!(Exceptions { classes, forms, bases, by_form, by_base });

impl Exceptions {
    pub fn compile(text: &str) -> Exceptions {
        // Last first, since an index gives the latest row first. Folded, "ski'd" is another word.
        let rows: Vec<Vec<&str>> = text
            .lines()
            .rev()
            .filter(|line| !line.contains("'d"))
            .map(|line| line.split('\t').collect())
            .collect();
        let [forms, bases]: [Lines; 2] = [1, 2]
            .map(|at| rows.iter().map(|row| Folding::STANDARD.fold(row[at].as_bytes())).collect());
        let classes = rows.iter().map(|row| row[0].as_bytes()[0]).collect();
        Exceptions { classes, by_form: Index::of(&forms), by_base: Index::of(&bases), forms, bases }
    }

    #[inline]
    pub fn bases(&self, form: &[u8], class: u8) -> impl Iterator<Item = &[u8]> {
        let rows = self.by_form.find(&self.forms, form);
        rows.filter(move |&row| self.classes[row] == class).map(|row| self.bases.get(row))
    }

    pub fn forms(&self, base: &[u8], class: u8) -> impl Iterator<Item = &[u8]> {
        let rows =
            self.by_base.find(&self.bases, base).filter(move |&row| self.classes[row] == class);
        rows.map(|row| self.forms.get(row)).filter(move |&form| form != base)
    }
}
