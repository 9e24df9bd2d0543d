//! Players' names: telling them apart, and making them up.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::common::Name;

/// Each language's code and its animals, which the build script takes from the client's catalogues.
const ANIMALS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/animals.rs"));

/// A language that there is a catalogue for, named by its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(usize);

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let codes = Vec::from_iter(ANIMALS.iter().map(|&(code, _)| code));
        let found = codes.iter().position(|&each| each == code).map(Self);
        found.ok_or_else(|| format!("the language must be one of {}", codes.join(", ")))
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        ANIMALS[language.0].0
    }
}

/// Animals from the `first` on. Once each has been used they are numbered.
pub fn made_up(language: Language, first: usize) -> impl Iterator<Item = Name> {
    let (_, animals) = ANIMALS[language.0];
    let round = move |round| {
        animals.iter().map(move |&animal| match round {
            1 => animal.to_owned(),
            _ => format!("{animal} {round}"),
        })
    };
    let names = (1..=u16::MAX).flat_map(round).skip(first);
    names.filter_map(|name| Name::clean(&name).ok().flatten())
}

/// The same for names that differ only in case, spacing, encoding or what cannot be seen.
pub fn likeness(name: &Name) -> String {
    let folded = name.as_str().nfkc().flat_map(char::to_uppercase);
    let seen = folded.filter(|&each| !each.is_whitespace() && !is_filler(each));
    String::from_iter(seen).replace(['’', '‘', 'ʼ'], "'")
}

/// Unicode's default ignorables that keyboards and messengers give, the blank of Braille, and the
/// Arabic stroke that only lengthens a word.
fn is_filler(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F | 0x61C | 0x640 | 0x115F | 0x1160 | 0x180B..=0x180F | 0x200B..=0x200F
            | 0x2060..=0x206F | 0x2800 | 0xFE00..=0xFE0F | 0xFEFF
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_catalogue_has_names_that_can_be_used_and_told_apart() {
        for entry in std::fs::read_dir("../client/locales").unwrap() {
            let path = entry.unwrap().path();
            let code = path.file_stem().unwrap().to_str().unwrap();
            let language = Language::try_from(code.to_owned()).unwrap();
            let animals = ANIMALS[language.0].1;
            let names = Vec::from_iter(made_up(language, 0).take(animals.len()));
            assert_eq!(Vec::from_iter(names.iter().map(Name::as_str)), animals);
            let distinct: HashSet<_> = names.iter().map(likeness).collect();
            assert_eq!(distinct.len(), animals.len(), "{code} has a name twice");
            assert!(animals.len() >= 30, "{code} has too few names");
        }
    }
}
