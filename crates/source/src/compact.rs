//! TOML without its comments and layout.

use std::collections::BTreeSet;

use toml_parser::lexer::TokenKind;
use unicode_normalization::UnicodeNormalization;

/// The same TOML with no comments, blank lines or spaces, and with each accent joined to its letter,
/// so that files which differ only in those come out equal.
/// `prefix` goes before the contents of each text that starts at one of `prefixed`,
/// and must need no escapes.
pub fn compact_toml(text: &str, prefixed: &BTreeSet<usize>, prefix: &str) -> String {
    let mut compact = String::with_capacity(text.len());
    for token in toml_parser::Source::new(text).lex() {
        let (start, written) =
            (token.span().start(), &text[token.span().start()..token.span().end()]);
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment => {}
            TokenKind::Newline | TokenKind::Eof => {
                if !compact.is_empty() && !compact.ends_with('\n') {
                    compact.push('\n');
                }
            }
            kind if prefixed.contains(&start) => {
                let is_long = matches!(kind, TokenKind::MlBasicString | TokenKind::MlLiteralString);
                let (quotes, rest) = written.split_at(if is_long { 3 } else { 1 });
                compact.extend([quotes, prefix, rest.trim_start_matches('\n')]);
            }
            // Joining an accent to the letter of an escape would spoil it.
            _ if written.contains('\\') => compact += written,
            _ => compact.extend(written.nfc()),
        }
    }
    compact
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_layout_goes_and_the_chosen_text_gains_its_prefix() {
        let text = "# Top\n\n[[a]]  # why\n  b = \"x # y\"\n\n\nc = [ 1,\n 2 ]\nd = 'p'";
        let compact = compact_toml(text, &[text.len() - 3].into(), "m/");
        assert_eq!(compact_toml("a = 'e\u{301}'", &[].into(), ""), "a='\u{e9}'\n");
        assert_eq!(compact, "[[a]]\nb=\"x # y\"\nc=[1,\n2]\nd='m/p'\n");
    }
}
