# Reads keysymdef.h and then XKB's registries, and prints a line per layout and variant:
#
#   NAME <TAB> DESCRIPTION <TAB> 47 CHARACTERS <TAB> THE SAME KEYS WITH SHIFT
#
# The keys run row by row from TLDE to AB10. A space stands for no character.
# The variable `symbols` names XKB's folder of symbol files.

BEGIN {
    keys = "TLDE" row("AE", 12) row("AD", 12) " BKSL" row("AC", 11) row("AB", 10)
    key_count = split(keys, key_name, " ")
    alias["AC12"] = "BKSL"
    alias["HZTG"] = "TLDE"
    alias_letters("AC", "ASDFGHJKL")
    # Their sources mention the GPL. A layout that includes one is left out too.
    gpl["ir(ku_ara)"]; gpl["fr(latin9)"]
}

$1 == "#define" && $2 ~ /^XK_/ {
    value[substr($2, 4)] = strtonum($3)
    if (match($0, /U\+([0-9A-F]+)/, found)) unicode[strtonum($3)] = strtonum("0x" found[1])
}

/<layout>/ { expect = "layout" }
/<variant>/ { expect = "variant" }
expect && match($0, /<name>(.*)<\/name>/, found) {
    if (expect == "layout") layout = found[1]
    registered[expect == "layout" ? layout : layout "(" found[1] ")"]
    layouts[layout]
    expect = ""
}

END {
    for (layout in layouts) {
        load(layout)
        if (!(layout in default_of)) continue
        emit(layout)
        for (n = 1; n <= section_count[layout]; n++) {
            name = layout "(" section_name[layout, n] ")"
            # A file may define a section twice, as mt does.
            if ((name in registered || !(name in hidden)) && !emitted[name]++) emit(name)
        }
    }
}

function row(prefix, count,    n, names) {
    for (n = 1; n <= count; n++) names = names sprintf(" %s%02d", prefix, n)
    return names
}

function alias_letters(prefix, letters,    n) {
    for (n = 1; n <= length(letters); n++) alias["Lat" substr(letters, n, 1)] = sprintf("%s%02d", prefix, n)
}

# Cuts a symbols file into its sections.
function load(file,    path, line, text, count, piece, head, n, section, flags) {
    if (file in section_count) return
    path = symbols "/" file
    while ((getline line < path) > 0) {
        sub(/(\/\/|^[ \t]*#).*/, "", line)
        text = text " " line
    }
    close(path)
    count = split(text, piece, /xkb_symbols[ \t]*"[^"]*"/, head)
    section_count[file] = count - 1
    for (n = 1; n < count; n++) {
        section = gensub(/.*"(.*)"/, "\\1", 1, head[n])
        flags = gensub(/.*[;}]/, "", 1, piece[n])
        section_name[file, n] = section
        body[file "(" section ")"] = piece[n + 1]
        if (n == 1 || flags ~ /default/ && !(file in flagged)) default_of[file] = section
        if (flags ~ /default/) flagged[file]
        if (flags ~ /hidden/) hidden[file "(" section ")"]
    }
}

# Lays a section's keys, and those of the sections that it includes, over `board`.
function apply(name, mode,    file, text, found, statement, how) {
    file = gensub(/\(.*/, "", 1, name)
    load(file)
    if (name == file) name = file "(" default_of[file] ")"
    if (name in gpl) tainted = 1
    text = body[name]
    while (match(text, /(include|augment|override|replace)[ \t]*"[^"]*"|((augment|override|replace)[ \t]+)?[Kk]ey[ \t]*<[^>]*>[^}]*}|name[ \t]*\[[^]]*\][ \t]*=[ \t]*"[^"]*"/)) {
        statement = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        how = statement ~ /^(augment|replace)/ ? substr(statement, 1, 7) : mode
        if (statement ~ /^[a-z \t]*[Kk]ey[ \t]*</) define(statement, how)
        else if (match(statement, /^name.*"(.*)"/, found)) description = found[1]
        else if (match(statement, /"(.*)"/, found)) apply(found[1], how)
    }
}

function define(statement, how,    key, found, symbol, count, level) {
    key = gensub(/^[^<]*<([^>]*)>.*/, "\\1", 1, statement)
    if (key in alias) key = alias[key]
    gsub(/actions[ \t]*\[[^]]*\][ \t]*=[ \t]*\[[^]]*\]|\[[ \t]*[Gg]roup[0-9][ \t]*\]|[ \t]/, "", statement)
    if (!match(statement, /\[([^]]*)\]/, found)) return
    count = split(found[1], symbol, ",")
    for (level = 1; level <= 2; level++) {
        if (how == "replace" || level == 2 && statement ~ /"ONE_LEVEL"/) delete board[key, level]
        if (level > count || tolower(symbol[level]) ~ /^(nosymbol|any)$/) continue
        if (how != "augment" || !((key, level) in board)) board[key, level] = symbol[level]
    }
}

# The code point that a keysym types; 0 for dead keys and modifiers.
function code_point(symbol,    number) {
    if (symbol in value) number = value[symbol]
    else if (symbol ~ /^U[0-9A-Fa-f]+$/) return strtonum("0x" substr(symbol, 2))
    else if (symbol ~ /^0x/) number = strtonum(symbol)
    if (number >= 0x1000000) return number - 0x1000000
    # The keypad's digits and signs mirror ASCII.
    if (number >= value["KP_Multiply"] && number <= value["KP_Equal"]) return number - 0xff80
    return number in unicode ? unicode[number] : 0
}

function utf8(code) {
    if (code <= 0x20 || code >= 0x7f && code < 0xa0 || code > 0x10ffff) return " "
    if (code < 0x80) return sprintf("%c", code)
    if (code < 0x800) return sprintf("%c", 0xc0 + rshift(code, 6)) tail(code, 0)
    if (code < 0x10000) return sprintf("%c", 0xe0 + rshift(code, 12)) tail(code, 6) tail(code, 0)
    return sprintf("%c", 0xf0 + rshift(code, 18)) tail(code, 12) tail(code, 6) tail(code, 0)
}

function tail(code, shift) { return sprintf("%c", 0x80 + and(rshift(code, shift), 0x3f)) }

function emit(name,    qwertz, level, n, typed, character, characters) {
    delete board
    tainted = 0
    description = ""
    # XKB's rules give these countries' layouts the QWERTZ names for letter keys.
    qwertz = name ~ /^(al|ch|cz|de|hr|hu|ro|si|sk)(\(|$)/
    alias_letters("AD", qwertz ? "QWERTZUIOP" : "QWERTYUIOP")
    alias_letters("AB", qwertz ? "YXCVBNM" : "ZXCVBNM")
    # Every keymap starts from the section pc(pc105), which has this key.
    board["BKSL", 1] = "backslash"
    board["BKSL", 2] = "bar"
    apply(name, "override")
    for (level = 1; level <= 2; level++) {
        for (n = 1; n <= key_count; n++) {
            character = (key_name[n], level) in board ? utf8(code_point(board[key_name[n], level])) : " "
            typed[level] = typed[level] character
            characters += level == 1 && character != " "
        }
    }
    # Fewer characters than that are a patch for another layout, or a board of braille dots.
    if (!tainted && characters >= 10) print name "\t" description "\t" typed[1] "\t" typed[2]
}
