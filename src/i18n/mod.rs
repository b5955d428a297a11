//! The languages of the messages, and how a message gets its values.
//!
//! The messages are Fluent files. Only Fluent's parser is used: its bundle would put thirteen more crates
//! beneath the library, for plural rules that English does not need and Chinese and Korean do not have.

mod phrases;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};

pub(crate) use self::phrases::{counted, list};

/// The message of that name, as in `say!(lang, "board-size", found, wanted = 2 * half)`.
macro_rules! say {
    ($lang:expr, $name:literal $(, $key:ident $(= $value:expr)?)* $(,)?) => {
        $lang
            .message($name, &[$((stringify!($key), &say!(@value $key $($value)?))),*])
            .expect("a test finds each name in each language")
    };
    (@value $key:ident) => { $key };
    (@value $key:ident $value:expr) => { $value };
}
pub(crate) use say;

type Messages = HashMap<&'static str, Pattern<&'static str>>;
type Values<'a> = [(&'a str, &'a dyn Display)];

/// A language that people read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Lang {
    #[default]
    En,
    Zh,
    Ko,
}

/// Each language's tag in HTML and its messages, in the order of [`Lang`].
const TEXTS: [(&str, &str); 3] =
    [("en", include_str!("en.ftl")), ("zh-Hans", include_str!("zh.ftl")), ("ko", include_str!("ko.ftl"))];

/// A message before it is put into words.
pub(crate) trait Words {
    fn words(&self, lang: Lang) -> String;
}

impl Lang {
    pub fn tag(self) -> &'static str {
        TEXTS[self as usize].0
    }

    fn messages(self) -> &'static Messages {
        static PARSED: [OnceLock<Messages>; TEXTS.len()] = [const { OnceLock::new() }; TEXTS.len()];
        PARSED[self as usize].get_or_init(|| {
            let file = fluent_syntax::parser::parse_runtime(TEXTS[self as usize].1);
            let message = |entry| match entry {
                Entry::Message(message) => Some((message.id.name, message.value?)),
                _ => None,
            };
            file.expect("a test parses each language").body.into_iter().filter_map(message).collect()
        })
    }

    /// `None` if there is no such message, or it needs another value.
    pub fn message(self, name: &str, values: &Values<'_>) -> Option<String> {
        filled(self.messages().get(name)?, values)
    }
}

fn filled(pattern: &Pattern<&str>, values: &Values<'_>) -> Option<String> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::StringLiteral { value } => Some((*value).to_owned()),
        InlineExpression::VariableReference { id } => {
            values.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value.to_string())
        }
        _ => None,
    };
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some((*value).to_owned()),
        PatternElement::Placeable { expression: Expression::Inline(expression) } => inline(expression),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let number = inline(selector)?;
            let fits =
                |variant: &&Variant<&str>| variant.key == VariantKey::NumberLiteral { value: &*number };
            let variant = variants.iter().find(fits).or_else(|| variants.iter().find(|own| own.default))?;
            filled(&variant.value, values)
        }
    };
    pattern.elements.iter().map(piece).collect()
}
