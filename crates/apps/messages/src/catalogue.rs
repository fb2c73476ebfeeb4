//! The languages, and their Fluent files.

use std::{str::FromStr, sync::OnceLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};

/// A language that Montano speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ja`
    Japanese,
    /// `ko`
    Korean,
    /// `fr`
    French,
}

impl Language {
    /// Every language, English first.
    pub const ALL: [Self; 4] = [Self::English, Self::Japanese, Self::Korean, Self::French];

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        ["en", "ja", "ko", "fr"][self as usize]
    }

    /// Its Fluent file.
    pub fn source(self) -> &'static str {
        match self {
            // The static site's page translates for itself, so its WebAssembly carries only English.
            _ if cfg!(target_family = "wasm") => include_str!("../locales/en.ftl"),
            Self::English => include_str!("../locales/en.ftl"),
            Self::Japanese => include_str!("../locales/ja.ftl"),
            Self::Korean => include_str!("../locales/ko.ftl"),
            Self::French => include_str!("../locales/fr.ftl"),
        }
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("the code is a locale");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(resource.expect("a test has parsed the catalogue"));
            bundle
        })
    }
}

/// Text that names no [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", Language::ALL.map(Language::code).join(", "))]
pub struct ParseLanguageError;

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(code: &str) -> Result<Self, ParseLanguageError> {
        let is_it = |language: &Self| language.code().eq_ignore_ascii_case(code);
        Self::ALL.into_iter().find(is_it).ok_or(ParseLanguageError)
    }
}
