# Reduces WordNet's index.* and data.* files, given in that order, to a line per synset:
#
#   CLASS <TAB> WORD#SENSE,... <TAB> HYPERNYMS <TAB> ANTONYMS <TAB> GLOSS
#
# Synsets refer to each other by line number, from 0. Only nouns keep their hypernyms
# and the first clause of their gloss.

/^ / { next }

FILENAME ~ /index\.[a-z]+$/ {
    for (n = 1; n <= $3; n++) sense[$1, $2, $(NF - $3 + n)] = n
    next
}

{
    number[class_of($3), $1] = count + 0
    synset[count++] = $0
}

END {
    for (s = 0; s < count; s++) reduce(synset[s])
}

# A satellite is an adjective.
function class_of(letter) { return letter == "s" ? "a" : letter }

function joined(list, item) { return list == "" ? item : list "," item }

function reduce(line,    field, class, at, left, word, words, target, above, opposite, gloss) {
    split(line, field, " ")
    class = class_of(field[3])
    at = 5
    for (left = strtonum("0x" field[4]); left > 0; left--) {
        word = field[at]
        sub(/\((a|p|ip)\)$/, "", word)
        words = joined(words, word "#" sense[tolower(word), class, field[1]])
        at += 2
    }
    gsub(/_/, " ", words)
    for (left = field[at++] + 0; left > 0; left--) {
        target = number[class_of(field[at + 2]), field[at + 1]]
        if (class == "n" && field[at] ~ /^@/) above = joined(above, target)
        if (field[at] == "!") opposite = joined(opposite, target)
        at += 4
    }
    if (class == "n") {
        gloss = substr(line, index(line, "| ") + 2)
        sub(/ *(;.*|: ".*)?$/, "", gloss)
        if (length(gloss) > 72) {
            gloss = substr(gloss, 1, 70)
            sub(/ +[^ ]*$/, "...", gloss)
        }
    }
    print class "\t" words "\t" above "\t" opposite "\t" gloss
}
