use super::folded;

/// The most characters of someone's text that a message repeats.
const MAX_QUOTED: usize = 60;
/// The most choices that a hint lists.
const MAX_CHOICES: usize = 24;

/// Someone's text in backticks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The choice that `word` most likely misspells, whatever its letter case.
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > 4 * MAX_QUOTED {
        return None;
    }
    let word = folded(&word.chars().map(to_half_width).collect::<String>());
    let slack = (word.chars().count() / 3).max(1);
    let near = |choice: &'a str| {
        let lower = folded(choice);
        if lower.len().abs_diff(word.len()) > MAX_QUOTED {
            return None;
        }
        let distance = strsim::osa_distance(&word, &lower);
        let shortest = word.len().min(lower.len());
        let part = shortest >= 3 && (lower.contains(&word) || word.starts_with(&lower));
        // A word of one letter is as near to any other as it is to the right one.
        let is_near = distance <= slack && distance < word.len().max(lower.len());
        (is_near || part).then_some((distance, choice))
    };
    choices.into_iter().filter_map(near).min_by_key(|found| found.0).map(|found| found.1)
}

/// The ASCII form of a full-width character, which East Asian keyboards type.
fn to_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// "did you mean …?", if one of the choices is close to `word`.
pub fn did_you_mean<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(word, choices).map(|choice| format!("did you mean {}?", quoted(choice)))
}

/// A hint for an unknown word: [`did_you_mean`], or else the choices.
pub fn suggest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<_> = choices.into_iter().collect();
    did_you_mean(word, choices.iter().copied()).unwrap_or_else(|| {
        let listed: Vec<_> = choices.iter().take(MAX_CHOICES).map(|name| quoted(name)).collect();
        match choices.len() {
            0 => "there is none to choose from".into(),
            1 => format!("the only choice is {}", listed[0]),
            2..=MAX_CHOICES => format!("choose from {}", listed.join(", ")),
            all => format!("choose from {} and {} more", listed.join(", "), all - MAX_CHOICES),
        }
    })
}
