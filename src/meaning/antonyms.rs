//! The antonyms that people mean. WordNet pairs single words in every sense that they have, so it
//! gives big the antonym nonpregnant, and enter only exit.

use super::{PartOfSpeech, WordNet, readings::Reading, wordnet::WordSense};

/// A sense is common if it is used at least a twentieth as often as the word's commonest.
const RAREST_SENSE: usize = 20;
/// A synonym is read beside the antonym, which shows its sense, so that may be a rarer one.
const RAREST_SYNONYM_SENSE: usize = 100;
/// So few uses of a word do not show that any of its senses is rare.
const FEW_USES: usize = 4;

impl WordNet {
    /// Those of the common senses among `readings`, each followed by its common synonyms.
    pub(super) fn antonyms(&self, readings: &[Reading]) -> Vec<WordSense> {
        let senses = || readings.iter().map(|reading| self.sense_of(reading));
        let most_uses = senses().map(|sense| self.uses(sense)).max().unwrap_or(0);
        let is_common = |&sense: &_| RAREST_SENSE * self.uses(sense) + FEW_USES >= most_uses;
        let mut antonyms = Vec::new();
        for antonym in senses().filter(is_common).flat_map(|sense| self.listed_antonyms(sense)) {
            let synonyms =
                (0..self.words(antonym.synset).count()).map(|place| WordSense { place, ..antonym });
            antonyms.push(antonym);
            antonyms.extend(synonyms.filter(|&synonym| self.is_commonly_meant(synonym)));
        }
        antonyms.retain(|&antonym| !self.is_offensive(antonym));
        antonyms
    }

    /// Whether its word is known to be used in this sense, and not only by way of exception.
    fn is_commonly_meant(&self, sense: WordSense) -> bool {
        let mut parts = PartOfSpeech::IN_WORDNET.to_vec();
        parts.retain(|part| part.class() == self.class(sense.synset));
        let readings = self.readings(self.spelling(sense), &parts);
        let own = readings.iter().filter(|reading| !reading.is_inflected);
        let most_uses = own.map(|reading| self.uses(self.sense_of(reading))).max().unwrap_or(0);
        RAREST_SYNONYM_SENSE * self.uses(sense) > most_uses
    }
}
