//! Reading the regular expressions that `pattern` writes.
//!
//! They are over bytes. `regex_syntax`'s own translator would bring in all of Unicode's tables.

use regex_syntax::{
    ast::{self, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange},
    hir::{Class, ClassBytes, ClassBytesRange, Dot, Hir, Repetition},
};

use crate::error::{Error, Result};

pub(super) fn parse(regex: &str) -> Result<Hir> {
    let tree = ast::parse::Parser::new().parse(regex).map_err(|error| Error::new(error.kind()))?;
    Ok(translate(&tree))
}

fn translate(tree: &Ast) -> Hir {
    match tree {
        Ast::Empty(_) => Hir::empty(),
        Ast::Dot(_) => Hir::dot(Dot::AnyByte),
        Ast::ClassBracketed(class) => Hir::class(Class::Bytes(bracketed(class))),
        Ast::Group(group) => translate(&group.ast),
        Ast::Concat(parts) => Hir::concat(parts.asts.iter().map(translate).collect()),
        Ast::Alternation(parts) => Hir::alternation(parts.asts.iter().map(translate).collect()),
        Ast::Repetition(repetition) => {
            let (min, max) = match repetition.op.kind {
                RepetitionKind::ZeroOrOne => (0, Some(1)),
                RepetitionKind::ZeroOrMore => (0, None),
                RepetitionKind::OneOrMore => (1, None),
                RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, Some(count)),
                RepetitionKind::Range(RepetitionRange::AtLeast(min)) => (min, None),
                RepetitionKind::Range(RepetitionRange::Bounded(min, max)) => (min, Some(max)),
            };
            let sub = Box::new(translate(&repetition.ast));
            Hir::repetition(Repetition { min, max, greedy: true, sub })
        }
        // A pattern has nothing else.
        _ => Hir::fail(),
    }
}

fn bracketed(class: &ast::ClassBracketed) -> ClassBytes {
    let mut members = ClassBytes::empty();
    if let ClassSet::Item(item) = &class.kind {
        add(item, &mut members);
    }
    if class.negated {
        members.negate();
    }
    members
}

fn add(item: &ClassSetItem, members: &mut ClassBytes) {
    let range = |first: char, last: char| ClassBytesRange::new(first as u8, last as u8);
    match item {
        ClassSetItem::Literal(only) => members.push(range(only.c, only.c)),
        ClassSetItem::Range(both) => members.push(range(both.start.c, both.end.c)),
        ClassSetItem::Bracketed(inner) => members.union(&bracketed(inner)),
        ClassSetItem::Union(all) => all.items.iter().for_each(|item| add(item, members)),
        _ => {}
    }
}
