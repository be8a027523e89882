//! PronouncingDictionary as text.

use std::io::Write;

use crate::pronunciation::{
    Pronunciation,
    phone::{self, Phone, is_vowel},
};

/// The runs of several consonants that can start an English syllable.
const ONSETS: &str = "B L,B R,B Y,D R,D W,F L,F R,F Y,G L,G R,G W,G Y,HH Y,HH W,K L,K R,K W,K Y,\
    M Y,P L,P R,P Y,S F,S K,S L,S M,S N,S P,S T,S W,SH R,T R,T W,TH R,TH W,V Y,\
    S K L,S K R,S K W,S K Y,S P L,S P R,S P Y,S T R";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Phones,
    Ipa,
    Syllables,
    Stress,
    Rhyme,
}

impl LabelKind {
    pub fn needs_stress(self) -> bool {
        matches!(self, LabelKind::Stress | LabelKind::Rhyme)
    }

    pub fn append(self, pronunciation: Pronunciation, out: &mut Vec<u8>) {
        let vowels = pronunciation.phones.iter().copied().filter(|&phone| is_vowel(phone));
        match self {
            LabelKind::Phones => append_names(pronunciation.phones, out),
            LabelKind::Rhyme => {
                append_names(&phone::all_bare(phone::rhyme(pronunciation.phones)), out)
            }
            LabelKind::Syllables => {
                write!(out, "{}", vowels.count()).expect("a Vec takes any write")
            }
            LabelKind::Stress => out.extend(vowels.map(|vowel| digit(vowel).unwrap_or(b'.'))),
            LabelKind::Ipa => {
                for (at, word) in pronunciation.words.iter().enumerate() {
                    out.extend((at > 0).then_some(b' '));
                    append_ipa(word, out);
                }
            }
        }
    }
}

fn digit(phone: Phone) -> Option<u8> {
    phone::stress(phone).map(|stress| b'0' + stress)
}

fn append_names(phones: &[Phone], out: &mut Vec<u8>) {
    for (at, &phone) in phones.iter().enumerate() {
        out.extend((at > 0).then_some(b' '));
        out.extend_from_slice(phone::name(phone).as_bytes());
        out.extend(digit(phone));
    }
}

fn append_ipa(word: &[Phone], out: &mut Vec<u8>) {
    for (at, run) in word.split_inclusive(|&phone| is_vowel(phone)).enumerate() {
        let (&last, consonants) = run.split_last().expect("a split makes no empty runs");
        let mark = match phone::stress(last) {
            Some(1) => "ˈ",
            Some(2) => "ˌ",
            _ => "",
        };
        // A syllable takes as many of the consonants before it as could start a word.
        let starts_syllable =
            |&start: &usize| at == 0 || mark.is_empty() || is_onset(&consonants[start..]);
        let start = (0..consonants.len()).find(starts_syllable).unwrap_or(consonants.len());
        let (before, syllable) = run.split_at(start);
        let symbols = |phones: &[Phone]| phones.iter().map(|&p| phone::ipa(p)).collect::<String>();
        out.extend((symbols(before) + mark + &symbols(syllable)).bytes());
    }
}

fn is_onset(consonants: &[Phone]) -> bool {
    let names = || consonants.iter().map(|&consonant| phone::name(consonant));
    match consonants {
        &[only] => phone::name(only) != "NG",
        _ => ONSETS.split(',').any(|onset| onset.split(' ').eq(names())),
    }
}
