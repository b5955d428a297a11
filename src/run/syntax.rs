//! Just enough of a language's syntax to tell its code from its comments and its string literals.

use itertools::Itertools;

pub(crate) struct Syntax {
    /// How each kind of comment opens and closes.
    comments: &'static [(&'static str, &'static str)],
    /// What opens and closes each kind of literal. A quote comes before any shorter one that it
    /// starts with.
    quotes: &'static [&'static str],
}

pub(crate) const LIKE_C: Syntax = Syntax {
    comments: &[("//", "\n"), ("/*", "*/")],
    quotes: &["\"\"\"", "\"", "'"],
};
pub(crate) const JAVASCRIPT: Syntax = Syntax {
    quotes: &["`", "\"", "'"],
    ..LIKE_C
};
pub(crate) const PYTHON: Syntax = Syntax {
    comments: &[("#", "\n")],
    quotes: &["\"\"\"", "'''", "\"", "'"],
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Literals {
    Keep,
    /// Literals are removed, except for the path in `#include "board.h"`, which is not one of the
    /// program's strings.
    Remove,
}

impl Syntax {
    /// Returns the source with a space in place of each comment. Line ends stay, so each line keeps
    /// its number.
    pub fn without_comments(&self, source: &str, literals: Literals) -> String {
        let mut kept = String::with_capacity(source.len());
        let mut rest = source;
        while let Some(character) = rest.chars().next() {
            let (length, is_kept) = if let Some(length) = self.comment_length(rest) {
                (length, false)
            } else if let Some(length) = self.literal_length(rest) {
                (
                    length,
                    literals == Literals::Keep || ends_in_an_include(&kept),
                )
            } else {
                (character.len_utf8(), true)
            };
            let (piece, after) = rest.split_at(length);
            if is_kept {
                kept.push_str(piece);
            } else {
                kept.push(' ');
                kept.extend(piece.matches('\n'));
            }
            rest = after;
        }
        kept
    }

    /// The length of the comment that `text` starts with, if it starts with one.
    fn comment_length(&self, text: &str) -> Option<usize> {
        let (opener, closer) = self
            .comments
            .iter()
            .find(|(opener, _)| text.starts_with(opener))?;
        match text[opener.len()..].find(closer) {
            Some(inside) => Some(opener.len() + inside + closer.len()),
            None => Some(text.len()),
        }
    }

    /// The length of the literal that `text` starts with, if it starts with one.
    fn literal_length(&self, text: &str) -> Option<usize> {
        let quote = *self.quotes.iter().find(|quote| text.starts_with(*quote))?;
        // The `'` of `1'000` or of a lifetime is never closed, so a plain quote ends with its line.
        let ends_with_its_line = quote == "'" || quote == "\"";
        let mut characters = text.char_indices().skip(quote.len());
        while let Some((index, character)) = characters.next() {
            if text[index..].starts_with(quote) {
                return Some(index + quote.len());
            } else if character == '\n' && ends_with_its_line {
                return Some(index);
            } else if character == '\\' {
                characters.next();
            }
        }
        Some(text.len())
    }
}

fn ends_in_an_include(code: &str) -> bool {
    let before = code.trim_end_matches([' ', '\t']).strip_suffix("include");
    before.is_some_and(|before| before.trim_end_matches([' ', '\t']).ends_with('#'))
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Splits code into its names, keywords and numbers: `a = b_2[3]` gives `a`, `b_2` and `3`.
pub(crate) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character| !is_in_a_name(character))
        .filter(|word| !word.is_empty())
}

/// Splits code into words and punctuation: `void  main (` gives `void`, `main` and `(`.
fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let mut rest = code;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let word_length = rest
            .find(|character| !is_in_a_name(character))
            .unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        rest = after;
        Some(token)
    })
}

/// Whether `code` has exactly the tokens of `phrase`, however they are spaced. For example, `void
/// main_menu(` does not have `void main`.
pub(crate) fn has_phrase(code: &str, phrase: &str) -> bool {
    let wanted = tokens(phrase).collect_vec();
    code.match_indices(wanted[0]).any(|(start, first)| {
        let splits_a_name =
            first.starts_with(is_in_a_name) && code[..start].ends_with(is_in_a_name);
        !splits_a_name
            && tokens(&code[start..])
                .take(wanted.len())
                .eq(wanted.iter().copied())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_counts_only_as_whole_words_in_code() {
        let sources = [
            (&LIKE_C, "void\n  main (void) {}", "void main(", true),
            (&LIKE_C, "void /* old */ main() {}", "void main(", true),
            (&LIKE_C, "void main_menu(void) {}", "void main(", false),
            (&LIKE_C, "avoid main();", "void main(", false),
            (
                &LIKE_C,
                "// void main()\n/* void main() */",
                "void main(",
                false,
            ),
            (
                &LIKE_C,
                r#"puts("\" void main()"); char c = '"';"#,
                "void main(",
                false,
            ),
            (
                &LIKE_C,
                "int n = 1'000;\nvoid main() {}",
                "void main(",
                true,
            ),
            (&LIKE_C, "# include \"graphics.h\"", "graphics.h", true),
            (&LIKE_C, "#include \"mygraphics.h\"", "graphics.h", false),
            (&PYTHON, "half = side // 2; import PIL", "PIL", true),
            (&PYTHON, "COMPILED = PILE = 1  # PIL", "PIL", false),
            (&PYTHON, "'''\nIt's not PIL.\n'''\nprint('#')", "PIL", false),
            (&JAVASCRIPT, "log(`a\ndocument.`)", "document.", false),
        ];
        for (syntax, source, phrase, expected) in sources {
            assert_eq!(
                has_phrase(&syntax.without_comments(source, Literals::Remove), phrase),
                expected,
                "{source}"
            );
        }
    }

    #[test]
    fn lines_keep_their_numbers_and_literals_may_stay() {
        let source = "a /* b\nc */ \"//d\" // e\nf";
        assert_eq!(
            LIKE_C.without_comments(source, Literals::Keep),
            "a  \n \"//d\"  \nf"
        );
        assert_eq!(
            LIKE_C.without_comments(source, Literals::Remove),
            "a  \n    \nf"
        );
    }
}
