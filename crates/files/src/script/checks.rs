//! The lines that give a game's hash, and that check it.

use serde_json::json;

use super::Answer;
use super::prison::rule_set;
use super::replay::MARKER;
use super::words::Words;
use crate::Game;
use crate::source::{Diagnostic, quoted};

const DIGITS: usize = 16;

/// The rest of a `hash` line. An export of format 1 ends on one whose comment holds the hash that
/// it should give. A difference there is only a warning, as that script ran without fail before.
pub(super) fn hash(
    game: &Game,
    words: &mut Words,
    warnings: &mut Vec<String>,
) -> Result<Answer, Diagnostic> {
    words.end()?;
    let hash = game.hash().to_string();
    let comment = words.rest_of_line().trim().trim_start_matches('#').trim();
    let is_export = words.script().text().trim_start().starts_with(MARKER);
    if !is_export || !is_hash(comment) || comment.eq_ignore_ascii_case(&hash) {
        return Ok(answer(hash));
    }
    let warning = format!(
        "This export no longer ends on its hash: it was {comment}, and is now {hash}. Either it \
         was edited, or a fault in the rules has been corrected since it was made."
    );
    warnings.push(warning.clone());
    Ok(answer(hash).with_warnings(&[warning]))
}

/// The rest of `expect hash H` or `expect rules N`.
pub(super) fn expect(game: &Game, words: &mut Words) -> Result<Answer, Diagnostic> {
    match (words.choice("check", ["hash", "rules"], |name| name)?, game) {
        ("hash", _) => expect_hash(game, words),
        (_, Game::Prison(prison)) => {
            let (expected, set) = (rule_set(words)?, prison.rules().set());
            words.end()?;
            let (json, text) =
                (json!({ "rules": set.number() }), format!("rule set {}", set.name()));
            let differs = format!("this game is in {text}, and not {}", expected.name());
            (set == expected).then(|| Answer::new(json, text)).ok_or_else(|| words.error(differs))
        }
        (_, Game::Dungeon(_)) => Err(words.error("only a prison has a rule set")),
    }
}

fn expect_hash(game: &Game, words: &mut Words) -> Result<Answer, Diagnostic> {
    let expected = words.word("the hash")?;
    if !is_hash(expected) {
        let error = words.error(format!("{} is not a hash", quoted(expected)));
        return Err(
            error.with_hint(format!("a `hash` line gives one, of {DIGITS} hexadecimal digits"))
        );
    }
    words.end()?;
    let hash = game.hash().to_string();
    if !expected.eq_ignore_ascii_case(&hash) {
        let error = words.error(format!("the hash is {hash}, and not {expected}"));
        return Err(
            error.with_hint("the game has gone differently; to play it anyway, remove this line")
        );
    }
    Ok(answer(hash))
}

fn is_hash(word: &str) -> bool {
    word.len() == DIGITS && word.chars().all(|digit| digit.is_ascii_hexdigit())
}

fn answer(hash: String) -> Answer {
    Answer::new(json!({ "hash": hash }), hash)
}
