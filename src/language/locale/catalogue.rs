//! The built-in catalogues, and which of them is being read.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::Entry;
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use super::Value;

#[derive(Embed)]
#[folder = "languages"]
struct Files;

struct Catalogue {
    tag: LanguageIdentifier,
    /// Read when it is first needed.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// The tag of a made-up language: English in circled letters, which shows up any text that is in no catalogue.
const PSEUDO: &str = "en-XA";

/// One for each folder, English first, and then that of [`PSEUDO`].
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let folders = Files::iter().filter_map(|path| path.split_once('/')?.0.parse().ok());
    let mut tags: Vec<LanguageIdentifier> = folders.collect();
    tags.sort_by_key(|tag| (tag.language != "en", tag.clone()));
    tags.dedup();
    tags.extend(PSEUDO.parse());
    tags.into_iter().map(|tag| Catalogue { tag, bundle: OnceLock::new() }).collect()
});

thread_local!(static READING: Cell<Locale> = const { Cell::new(Locale::ENGLISH) });

/// A language that has a catalogue. It prints as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Locale(usize);

impl Locale {
    pub(crate) const ENGLISH: Self = Self(0);

    /// The real languages.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::pseudo().0).map(Self)
    }

    pub(super) fn pseudo() -> Self {
        Self(CATALOGUES.len() - 1)
    }

    /// A piece of a message, as this language shows it.
    #[cfg(feature = "rooms")]
    pub(crate) fn show(self, text: &str) -> Cow<'_, str> {
        if self == Self::pseudo() { circled(text) } else { text.into() }
    }

    fn folder(self) -> String {
        format!("{}/", if self == Self::pseudo() { Self::ENGLISH } else { self })
    }

    /// The best for a reader of `tags`, who prefers the earlier ones. `es-MX` finds `es`.
    pub(crate) fn find<S: AsRef<str>>(tags: impl IntoIterator<Item = S>) -> Option<Self> {
        let wanted: Vec<LanguageIdentifier> =
            tags.into_iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        let wanted = Vec::from_iter(wanted.into_iter().filter(|tag| !tag.language.is_empty()));
        if wanted.first().is_some_and(|tag| *tag == PSEUDO) {
            return Some(Self::pseudo());
        }
        let offered = Vec::from_iter(Self::all().map(|locale| &CATALOGUES[locale.0].tag));
        let best = **negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup).first()?;
        offered.iter().position(|&tag| tag == best).map(Self)
    }

    /// The language that `say!` speaks now. It is English, but within [`Locale::during`].
    pub(crate) fn current() -> Self {
        READING.get()
    }

    /// Runs `work`, during which this thread speaks this language. It must not be held over an `await`.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Locale);
        impl Drop for Restore {
            fn drop(&mut self) {
                READING.set(self.0);
            }
        }
        let _earlier = Restore(READING.replace(self));
        work()
    }

    /// The text of one file of the catalogue, such as `page.ftl`.
    pub(crate) fn source(self, file: &str) -> Option<String> {
        Files::get(&(self.folder() + file)).and_then(|file| String::from_utf8(file.data.into_owned()).ok())
    }

    /// The ids of the messages in `file`, in their order.
    pub(super) fn ids(self, file: &str) -> Vec<String> {
        let resource = resource(self.source(file).unwrap_or_default());
        let id = |entry: &Entry<&str>| {
            if let Entry::Message(message) = entry { Some(message.id.name.to_owned()) } else { None }
        };
        resource.entries().filter_map(id).collect()
    }

    /// Its name for itself, such as "Español".
    pub(crate) fn name(self) -> String {
        self.during(|| message("language-name", &[]))
    }

    /// Its place among the catalogues.
    pub(super) const fn index(self) -> usize {
        self.0
    }

    /// Reads the catalogue now, and not when its first message is needed.
    #[cfg(feature = "cli")]
    pub(crate) fn read_ahead(self) {
        self.bundle();
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        let Catalogue { tag, bundle } = &CATALOGUES[self.0];
        bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
            // A terminal would show the marks that isolate a name's direction of writing.
            bundle.set_use_isolating(false);
            bundle.set_transform((self == Self::pseudo()).then_some(circled));
            let folder = self.folder();
            // The page formats its own messages.
            let paths = Files::iter().filter(|path| !path.ends_with("/page.ftl"));
            for source in paths.filter_map(|path| self.source(path.strip_prefix(&folder)?)) {
                bundle.add_resource_overriding(resource(source));
            }
            bundle
        })
    }

    /// The message `id`, if this catalogue has it.
    pub(super) fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut text = String::with_capacity(64);
        bundle.write_pattern(&mut text, pattern, arguments, &mut Vec::new()).ok()?;
        Some(text)
    }
}

fn circled(text: &str) -> Cow<'_, str> {
    let circle = |c: char| match c {
        'A'..='Z' => ('Ⓐ'..='Ⓩ').nth(c as usize - 'A' as usize),
        'a'..='z' => ('ⓐ'..='ⓩ').nth(c as usize - 'a' as usize),
        _ => None,
    };
    text.chars().map(|c| circle(c).unwrap_or(c)).collect()
}

/// A message with a fault of syntax is left out, so that English stands in for it.
fn resource(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound)
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        CATALOGUES[self.0].tag.fmt(f)
    }
}

pub(crate) fn message(id: &str, values: &[(&'static str, Value<'_>)]) -> String {
    let mut arguments = FluentArgs::with_capacity(values.len() + 1);
    for (name, value) in values {
        match value {
            Value::Text(text) => arguments.set(*name, &**text),
            Value::Count(count) => arguments.set(*name, *count),
            Value::Player(player) => {
                arguments.set(*name, player.shown());
                let who = if *name == "player" { "player-who" } else { "other-who" };
                arguments.set(who, if player.is_you() { "you" } else { "other" });
            }
        }
    }
    let in_language = |locale: Locale| locale.format(id, Some(&arguments));
    let text = in_language(Locale::current()).or_else(|| in_language(Locale::ENGLISH));
    debug_assert!(text.is_some(), "the English catalogue has no `{id}`");
    text.unwrap_or_else(|| id.to_owned())
}
