//! The words that hold a sentence together. WordNet leaves them out, so this list is our own.

use std::sync::LazyLock;

use hashbrown::HashSet;

const DETERMINERS: &str = "a all an another any both each either enough every few fewer less many \
    more most much neither no other several some such that the these this those what whatever \
    which whichever whose";
const PRONOUNS: &str = "anybody anyone anything everybody everyone everything he her hers herself \
    him himself his i it its itself me mine my myself nobody none nothing one oneself our ours \
    ourselves she somebody someone something thee their theirs them themselves they thine thou thy \
    us we who whoever whom whomever ye you your yours yourself yourselves";
const PREPOSITIONS: &str = "aboard about above across after against along alongside amid amidst \
    among amongst around as at atop before behind below beneath beside besides between beyond by \
    despite down during except for from in inside into like near of off on onto out outside over \
    past per since through throughout till to toward towards under underneath unlike until unto up \
    upon versus via with within without";
const CONJUNCTIONS: &str = "although and because but how if lest nor once or so than then though \
    unless when whenever where whereas wherever whether while whilst why yet";
const AUXILIARIES: &str = "am are be been being can cannot could did do does had has have having \
    is may might must not ought shall should there was were will would";

/// `folded` has been folded in the standard way.
pub fn is_function_word(folded: &[u8]) -> bool {
    static ALL: LazyLock<HashSet<&[u8]>> = LazyLock::new(|| {
        let lists = [DETERMINERS, PRONOUNS, PREPOSITIONS, CONJUNCTIONS, AUXILIARIES];
        lists.iter().flat_map(|list| list.split(' ')).map(str::as_bytes).collect()
    });
    ALL.contains(folded)
}
