//! Numbers as American English says them.

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const POWERS: [(u64, &str); 5] = [
    (1_000_000_000_000, "trillion"),
    (1_000_000_000, "billion"),
    (1_000_000, "million"),
    (1000, "thousand"),
    (100, "hundred"),
];
/// A longer number is said digit by digit.
const MOST_DIGITS: usize = 15;
const ORDINALS: [(&str, &str); 7] = [
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("five", "fifth"),
    ("eight", "eighth"),
    ("nine", "ninth"),
    ("twelve", "twelfth"),
];

/// `text` with words for its numbers, and spaces around those: 7, 1,200, 3.5, 1984, 21st, 1960s,
/// $5, 10% and the 52 of B52.
pub fn in_words(text: &str) -> String {
    let (mut words, mut rest) = (Vec::<String>::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        let (number, after) = number.split_at(number_length(number.as_bytes()));
        let (ending, after_ending) = after.split_at(
            after.find(|c: char| !c.is_alphabetic() && !"'’".contains(c)).unwrap_or(after.len()),
        );
        let is_amount = before.ends_with(['$', '£']) || after.starts_with('%');
        words.push(before.to_owned());
        words.extend(say(number, is_amount).into_iter().map(String::from));

        let last = words.last_mut().expect("a number has a word");
        rest = after_ending;
        match ending.to_lowercase().trim_start_matches(['\'', '’']) {
            "st" | "nd" | "rd" | "th" => *last = ordinal(last),
            "s" if last == "six" => *last += "es",
            "s" => *last = with_ending(last, "s"),
            _ => rest = after,
        }
        let unit =
            [('$', "dollar"), ('£', "pound")].into_iter().find(|&(sign, _)| before.ends_with(sign));
        words.extend(unit.map(|(_, unit)| unit.to_owned() + if number == "1" { "" } else { "s" }));
        words.extend(after.starts_with('%').then(|| "percent".to_owned()));
    }
    words.push(rest.to_owned());
    words.join(" ")
}

/// Digits, with commas before threes and a point before any.
fn number_length(text: &[u8]) -> usize {
    let digits =
        |from: usize| text.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digits(0);
    while text.get(end) == Some(&b',') && digits(end + 1) == 3 {
        end += 4;
    }
    if text.get(end) == Some(&b'.') && digits(end + 1) > 0 {
        end + 1 + digits(end + 1)
    } else {
        end
    }
}

fn say(number: &str, is_amount: bool) -> Vec<&'static str> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let (digits, mut words) = (whole.replace(',', ""), Vec::new());
    let each = |digits: &str| {
        Vec::from_iter(digits.bytes().map(|digit| word(SMALL, u64::from(digit - b'0'))))
    };
    match digits.parse::<u64>() {
        Ok(small @ 1..=9) if digits.len() == 2 => words.extend(["oh", word(SMALL, small)]),
        _ if digits.starts_with('0') || digits.len() > MOST_DIGITS => words.extend(each(&digits)),
        Ok(year @ (1010..=1999 | 2010..=2099)) if number.len() == 4 && !is_amount => {
            cardinal(year / 100, &mut words);
            words.extend(match year % 100 {
                0 => Some("hundred"),
                1..=9 => Some("oh"),
                _ => None,
            });
            cardinal(year % 100, &mut words);
        }
        number => cardinal(number.expect("they are few digits"), &mut words),
    }
    words.extend((!fraction.is_empty()).then_some("point"));
    words.extend(each(fraction));
    words
}

/// Zero has no words.
fn cardinal(mut number: u64, words: &mut Vec<&'static str>) {
    for (power, name) in POWERS {
        if number >= power {
            cardinal(number / power, words);
            words.push(name);
            number %= power;
        }
    }
    if number >= 20 {
        words.push(word(TENS, number / 10 - 2));
        number %= 10;
    }
    words.extend((number > 0).then(|| word(SMALL, number)));
}

fn ordinal(cardinal: &str) -> String {
    let irregular = ORDINALS.iter().find(|pair| pair.0 == cardinal);
    irregular.map_or_else(|| with_ending(cardinal, "th"), |pair| pair.1.to_owned())
}

fn with_ending(word: &str, ending: &str) -> String {
    word.strip_suffix('y').map_or(word.to_owned(), |stem| stem.to_owned() + "ie") + ending
}

fn word(words: &'static str, at: u64) -> &'static str {
    words.split(' ').nth(at as usize).expect("there are so many")
}
