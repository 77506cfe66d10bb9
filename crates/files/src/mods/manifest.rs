//! `mod.toml`: what a mod is called, and the sounds that it brings.

use turnkey_audio::{GameKind, Sounds};
use turnkey_source::{Folder, Report, Table, Value, read_toml};

use super::wording::TABLES;
use crate::source::{Diagnostic, Source, quoted};

const FORMAT: u32 = 1;
const MAX_NAME: usize = 40;
const MAX_LABEL: usize = 60;
const MAX_DESCRIPTION: usize = 500;

#[derive(Clone, Debug, Default)]
pub(super) struct Manifest {
    pub(super) name: String,
    pub(super) label: String,
    pub(super) description: String,
    pub(super) sounds: Sounds,
    /// The error to give if a mod of this name is loaded already.
    pub(super) if_taken: Option<Diagnostic>,
}

impl Manifest {
    /// What cannot be read is reported, and left empty.
    pub(super) fn read(folder: &Folder, source: &Source, report: &Report) -> Self {
        read_toml(source, report, |top| Self::from_table(folder, top)).unwrap_or_default()
    }

    fn from_table(folder: &Folder, top: &Table<'_>) -> Self {
        if let Some(format) = top.get("format")
            && format.int(1..=u32::MAX).is_some_and(|number| number > FORMAT)
        {
            let message = "this mod was made for a newer version of Turnkey";
            format.location().error(message, "update Turnkey to use it");
        }
        let (label, description) = (top.get("label"), top.get("description"));
        let name = top.require("name", "name = \"my_mod\"");
        let sounds = |table| Sounds::read(folder, "", table, GameKind::Prison);
        let mut manifest = Self {
            name: name.and_then(plain_name).unwrap_or_default().into(),
            label: label.and_then(|it| text_within(it, MAX_LABEL)).unwrap_or_default().into(),
            description: description
                .and_then(|it| text_within(it, MAX_DESCRIPTION))
                .unwrap_or_default()
                .into(),
            sounds: top.get("sounds").map(sounds).unwrap_or_default(),
            if_taken: None,
        };
        if manifest.label.is_empty() {
            manifest.label = turnkey_dungeon_files::title(&manifest.name);
        }
        manifest.if_taken = name.map(|name| {
            let message = format!("a mod called {} is loaded already", quoted(&manifest.name));
            let error = name.location().source().error(name.location().span(), message);
            error.with_hint("load it only once, or give this one another name")
        });
        for rows in TABLES.into_iter().filter_map(|table| top.get(table)) {
            let hint = "move this to another .toml file beside it";
            rows.location().error("mod.toml holds no tables", hint);
        }
        manifest
    }
}

fn plain_name(value: Value<'_>) -> Option<&str> {
    let name = value.str()?;
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    let is_word = (1..=MAX_NAME).contains(&name.len()) && name.chars().all(is_plain);
    if !is_word {
        let message = "a mod's name is 1 to 40 small letters, digits, hyphens and underscores";
        value.location().error(message, "what players see is its `label`");
    }
    is_word.then_some(name)
}

fn text_within(value: Value<'_>, most: usize) -> Option<&str> {
    let text = value.str()?.trim();
    let fits = text.chars().count() <= most;
    if !fits {
        let message = format!("{} has at most {most} characters", quoted(value.key()));
        value.location().error(message, "shorten it");
    }
    fits.then_some(text)
}
