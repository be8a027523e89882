//! The notices of the built-in data, which the build script saves as one text.

/// Each source of data, and its notice.
pub static NOTICES: &[(&str, &str)] = &[
    ("SCOWL 2020.12.07: words and names", include_str!("notices/scowl.txt")),
    ("The CMU Pronouncing Dictionary: pronunciations", include_str!("notices/cmudict.txt")),
    (
        "WordNet 3.0: parts of speech, kinds, synonyms, definitions, phrases",
        include_str!("notices/wordnet.txt"),
    ),
    ("spaCy's lookup data 1.0.5: word frequencies and classes", include_str!("notices/spacy.txt")),
    (
        "CMU Sphinx's US English model: word frequencies, pairs, triples, phrases",
        include_str!("notices/sphinx.txt"),
    ),
    (
        "compromise 14.21.0 and compromise-wikipedia 0.1.1: names",
        include_str!("notices/compromise.txt"),
    ),
    ("The Corpora Project: names and titles", include_str!("notices/corpora.txt")),
    ("Faker 2.21.0: names and titles", include_str!("notices/faker.txt")),
    ("Faker for JavaScript 10.6.0: names, songs, elements", include_str!("notices/faker-js.txt")),
    ("vicary 0.2.18, from Wikidata: people, titles, places", include_str!("notices/vicary.txt")),
    ("babynames 1.0.1: girls' and boys' names", include_str!("notices/babynames.txt")),
    ("Mimesis 22.2.0: occupations and languages", include_str!("notices/mimesis.txt")),
    ("The UK Advanced Cryptics Dictionary: phrases and names", include_str!("notices/ukacd.txt")),
    ("no-cliches 0.3.6: phrases", include_str!("notices/no-cliches.txt")),
    ("The USDA's nutrient database: brands", include_str!("notices/usda.txt")),
    ("us-atlas 3.0.1: the borders of states", include_str!("notices/us-atlas.txt")),
    ("GeoNames: places", include_str!("notices/geonames.txt")),
    ("The Name Suggestion Index 9.0: brands", include_str!("notices/name-suggestion-index.txt")),
    ("Simple Icons 16.38.0: brands", include_str!("notices/simple-icons.txt")),
    ("cuss 2.2.0: offensive words", include_str!("notices/cuss.txt")),
    ("all-MiniLM-L6-v2: closeness of meaning", include_str!("notices/minilm.txt")),
    ("Moby: phrases, and closeness of meaning", include_str!("notices/moby.txt")),
    ("xkeyboard-config 2.35.1: keyboard layouts", include_str!("notices/xkb.txt")),
];
