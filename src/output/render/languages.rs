//! The `language` command.

use super::{Code, Error};
use crate::language::locale::fold;
use crate::language::{At, Locale, all_of, excerpt, one_of, say};
use crate::table::referee::Notice;

/// The language that `tag` asks for, and the notice of it. Without a tag, the language stays and all are listed.
pub(crate) fn choose_language(tag: Option<&At<String>>) -> Result<(Locale, Notice), Error> {
    let Some(At { value: tag, span }) = tag else {
        let languages = Locale::all().map(|locale| locale.to_string()).collect();
        return Ok((Locale::current(), Notice::Languages { languages }));
    };
    let locale = find_language(tag).map_err(|error| error.at(*span))?;
    Ok((locale, Notice::PreferenceSet { preference: "language", value: locale.to_string() }))
}

/// The language with this tag, or with this name for itself.
pub(crate) fn find_language(tag: &str) -> Result<Locale, Error> {
    let by_name = || Locale::all().find(|&locale| fold(&locale.name()).split(' ').next() == Some(&fold(tag)));
    Locale::find([tag]).or_else(by_name).ok_or_else(|| {
        Error::new(Code::BadValue, say!("language-unknown", tag = excerpt(tag)))
            .fix(say!("language-choose", tags = one_of(Locale::all())))
    })
}

pub(super) fn listed() -> String {
    let described = |locale: Locale| say!("name-noted", name = locale.to_string(), note = locale.name());
    say!("language-list", languages = all_of(Locale::all().map(described)))
}

/// What the language with this tag says once it is chosen.
pub(super) fn chosen(tag: &str) -> String {
    Locale::find([tag]).unwrap_or_default().during(|| say!("language-chosen"))
}
