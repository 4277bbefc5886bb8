//! The page's words in one language, as JSON that it can format without a Fluent library.

use std::collections::BTreeMap;

use axum::extract::Query;
use axum::response::Response;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::page;
use crate::language::Locale;

/// The files that the page reads, and how the ids that it needs of each begin.
const NEEDED: [(&str, &[&str]); 3] =
    [("page.ftl", &["page-"]), ("cards.ftl", &["card-name", "color-title-"]), ("library.ftl", &["list-"])];
/// The most tags of one request that are looked at.
const MAX_TAGS: usize = 32;

#[derive(Deserialize)]
pub(super) struct Wanted {
    /// Tags with commas between them, the best first.
    #[serde(default)]
    languages: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Variable { name: String },
    Select { name: String, variants: BTreeMap<String, Vec<Part>>, otherwise: String },
}

pub(super) async fn words(Query(Wanted { languages }): Query<Wanted>) -> Response {
    let locale = Locale::find(languages.split(',').take(MAX_TAGS)).unwrap_or_default();
    let named = |locale: Locale| [locale.to_string(), locale.name()];
    let mut all = messages(Locale::ENGLISH);
    if locale != Locale::ENGLISH {
        all.extend(messages(locale));
    }
    let languages = Vec::from_iter(Locale::all().map(named));
    let body = json!({ "tag": locale.to_string(), "languages": languages, "messages": all });
    page::respond("words.json", body.to_string())
}

/// Those that the page needs and can format.
fn messages(locale: Locale) -> BTreeMap<String, Vec<Part>> {
    let mut messages = BTreeMap::new();
    for (file, beginnings) in NEEDED {
        let source = locale.source(file).unwrap_or_default();
        for entry in parse_runtime(source.as_str()).unwrap_or_else(|(read, _)| read).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            if beginnings.iter().any(|beginning| id.starts_with(beginning)) {
                messages.extend(
                    message
                        .value
                        .as_ref()
                        .and_then(|value| parts(value, locale))
                        .map(|parts| (id.to_owned(), parts)),
                );
            }
        }
    }
    messages
}

fn parts(pattern: &Pattern<&str>, locale: Locale) -> Option<Vec<Part>> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text(locale.show(value).into_owned())),
        PatternElement::Placeable { expression } => placeable(expression, locale),
    };
    pattern.elements.iter().map(part).collect()
}

/// `None` for a term, a function or a reference to another message.
fn placeable(expression: &Expression<&str>, locale: Locale) -> Option<Part> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(Part::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Variable { name: id.name.to_owned() })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let otherwise = key(variants.iter().find(|variant| variant.default)?);
            let variants =
                variants.iter().map(|variant| Some((key(variant), parts(&variant.value, locale)?)));
            let variants = variants.collect::<Option<_>>()?;
            Some(Part::Select { name: id.name.to_owned(), variants, otherwise })
        }
        _ => None,
    }
}

fn key(variant: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
    key.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_text_variables_and_choices() {
        let english = messages(Locale::ENGLISH);
        let choice = json!({ "name": "count", "variants": { "one": ["card"], "other": ["cards"] }, "otherwise": "other" });
        assert_eq!(json!(english["page-cards"]), json!([{ "name": "count" }, " ", choice]));
        assert_eq!(json!(english["list-separator"]), json!([",", " "]));
        assert!(!english.contains_key("card-printed"));
    }

    #[test]
    fn the_page_can_format_every_message_of_every_language() {
        for locale in Locale::all() {
            let (source, messages) = (locale.source("page.ftl").unwrap_or_default(), messages(locale));
            let lines = source.lines().filter(|line| line.starts_with("page-"));
            for id in lines.filter_map(|line| line.split([' ', '=']).next()) {
                assert!(messages.contains_key(id), "{locale}: {id}");
            }
        }
    }
}
