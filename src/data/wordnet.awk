# Reduces WordNet's index.* and data.* files, given in that order, to a line per synset:
#
#   CLASS  WORD#SENSE[#USES],...  HYPERNYMS  WHOLES  HEADS  ANTONYMS  DEFINITION  OFFENSIVE
#
# with tabs between them. USES is how often the sense occurs in WordNet's tagged texts.
# Synsets refer to each other by line number, from 0. A satellite adjective has a head.
# An antonym is OWN:SYNSET:OTHER, where two are places among their synsets'
# words, from 0. The definition is the gloss without its examples. OFFENSIVE has the places of
# the words for which the synset is marked as a slur or an obscenity, by a usage or in its gloss.

BEGIN {
    OFFENSIVE_GLOSS = "ethnic slur\\)|(offensive|obscene|disparaging|derogatory|vulgar)\\)? (or [a-z]+ |and [a-z]+ )?(terms?|names?|slang|words?) (for|used)"
}

/^ / { next }

FILENAME ~ /index\.sense$/ {
    split($1, key, "%")
    if ($4 > 0) uses[key[1], substr("nvara", substr(key[2], 1, 1), 1), $2] = "#" $4
    next
}

FILENAME ~ /index\.[a-z]+$/ {
    for (n = 1; n <= $3; n++) sense[$1, $2, $(NF - $3 + n)] = n
    next
}

{
    if ($3 == "n" && $2 == "10" && $5 ~ /^(ethnic_slur|obscenity|disparagement)$/) is_offensive_usage[$1]
    number[class_of($3), $1] = count + 0
    synset[count++] = $0
}

END {
    for (s = 0; s < count; s++) reduce(synset[s])
}

# A satellite is an adjective.
function class_of(letter) { return letter == "s" ? "a" : letter }

function joined(list, item) { return list == "" ? item : list "," item }

function place(digits, at) { return strtonum("0x" substr(digits, at, 2)) - 1 }

function reduce(line,    field, class, at, left, word, own, words, target, to, gloss, size, marked, rude) {
    split(line, field, " ")
    class = class_of(field[3])
    at = 5
    size = strtonum("0x" field[4])
    for (left = size; left > 0; left--) {
        word = field[at]
        sub(/\((a|p|ip)\)$/, "", word)
        own = tolower(word) SUBSEP class SUBSEP field[1]
        words = joined(words, word "#" sense[own] uses[own])
        at += 2
    }
    gsub(/_/, " ", words)
    for (left = field[at++] + 0; left > 0; left--) {
        target = number[class_of(field[at + 2]), field[at + 1]]
        if (field[at] ~ /^@/) to["above"] = joined(to["above"], target)
        if (field[at] == "#p") to["whole"] = joined(to["whole"], target)
        if (field[at] == "&" && field[3] == "s") to["head"] = joined(to["head"], target)
        if (field[at] == ";u" && field[at + 1] in is_offensive_usage) marked[place(field[at + 3], 1)]
        if (field[at] == "!") {
            target = place(field[at + 3], 1) ":" target ":" place(field[at + 3], 3)
            to["opposite"] = joined(to["opposite"], target)
        }
        at += 4
    }
    gloss = substr(line, index(line, "| ") + 2)
    sub(/ *([;:] *".*)?[; ]*$/, "", gloss)
    if (class != "n") sub(/, ".*/, "", gloss)
    if (gloss ~ OFFENSIVE_GLOSS) marked[-1]
    for (at = 0; at < size; at++) if (at in marked || -1 in marked) rude = joined(rude, at)
    print class "\t" words "\t" to["above"] "\t" to["whole"] "\t" to["head"] "\t" \
        to["opposite"] "\t" gloss "\t" rude
}
