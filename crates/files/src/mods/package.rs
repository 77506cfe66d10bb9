//! One mod's files, read into memory.

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_prison::{Content, ContentError, ContentFiles};
use turnkey_source::{Folder, Report, compact_toml, folded, has_extension, read_toml};

use super::manifest::Manifest;
use super::references::References;
use super::root::{MANIFEST, is_called};
use super::wording;
use crate::source::{Diagnostic, Source};

/// The most files of tables in one mod, and the most bytes in them and its manifest.
const MAX_TABLE_FILES: usize = 64;
const MAX_TABLE_BYTES: u64 = 1 << 20;

/// A mod as far as it could be read. Whether its rows are sound depends on what it is laid over.
#[derive(Clone, Debug, Default)]
pub(super) struct Package {
    pub(super) manifest: Manifest,
    /// The files of tables that are TOML, in order.
    tables: Vec<Source>,
    /// Whether every such file is among them. If not, a name may seem unknown only for that.
    is_whole: bool,
    /// The tables as a game keeps them: with no comments or layout, which should not change its
    /// hash, and with the mod's name before each path, so that two mods' files stay apart.
    compact: Vec<String>,
    /// The models, the sounds and the site scripts, under those paths.
    files: ContentFiles,
    /// The paths of the sites that are not among them.
    pub(super) unread_sites: Vec<String>,
    /// The objects that it gives a model, and those that it gives none, with the error for that.
    modelled: BTreeSet<String>,
    unmodelled: Vec<(String, Diagnostic)>,
    /// The scenarios that it adds or changes.
    pub(super) scenarios: Vec<String>,
}

impl Package {
    /// Reads all that it can, and reports the rest.
    pub(super) fn read(folder: &Folder, report: &Report) -> Self {
        let (mut package, mut references) = (Self::default(), References::default());
        let mut texts = Texts { folder, report, paths: BTreeSet::new(), bytes: 0 };
        package.manifest = texts
            .read(MANIFEST)
            .map(|source| Manifest::read(folder, &source, report))
            .unwrap_or_default();
        let (prefix, names) = (format!("{}/", package.manifest.name), table_files(folder));
        if let Some(extra) = names.get(MAX_TABLE_FILES) {
            let message = format!("a mod has at most {MAX_TABLE_FILES} files of tables");
            report.push(Diagnostic::in_file(extra, message).with_hint("join some of them"));
        }
        for name in names.iter().take(MAX_TABLE_FILES) {
            let Some(source) = texts.read(name) else { continue };
            if let Some(paths) = read_toml(&source, report, |top| references.follow(folder, top)) {
                package.compact.push(compact_toml(source.text(), &paths, &prefix));
                package.tables.push(source);
            }
        }
        package.is_whole = package.tables.len() == names.len();
        let named = folder.files_read().into_iter().filter(|(path, _)| !texts.paths.contains(path));
        package.files = named.map(|(path, bytes)| (format!("{prefix}{path}"), bytes)).collect();
        package.files.extend(package.manifest.sounds.index(&prefix));
        package.unread_sites =
            references.unread_sites.iter().map(|path| format!("{prefix}{path}")).collect();
        (package.unmodelled, package.scenarios) = (references.unmodelled(), references.scenarios);
        package.modelled = references.modelled;
        package
    }

    /// Reports what is wrong with its rows on top of a content and some mods, and returns whether
    /// they are sound. Unlike laying them over it, this uses up none of the program's contents.
    pub(super) fn check_over(&self, base: Content, below: &[Arc<Self>], report: &Report) -> bool {
        let mut texts = texts_of(below);
        let earlier = texts.len();
        texts.extend(self.tables.iter().map(Source::text));
        let mut faults = base.faults_in(&texts);
        let is_sound = faults.is_empty();
        faults.retain(|it| self.is_whole || !matches!(it.error, ContentError::UnknownName { .. }));
        faults.iter_mut().for_each(|fault| fault.text = fault.text.saturating_sub(earlier));
        wording::diagnose(&faults, &self.tables).into_iter().for_each(|fault| report.push(fault));

        let has_model = |name: &String| {
            base.object_named(name).is_some() || below.iter().any(|it| it.modelled.contains(name))
        };
        let lacking = self.unmodelled.iter().filter(|(name, _)| self.is_whole && !has_model(name));
        lacking.for_each(|(_, fault)| report.push(fault.clone()));
        is_sound
    }
}

/// A content with some mods laid over it, in order.
pub(super) fn lay_over(base: Content, mods: &[Arc<Package>]) -> Result<Content, ContentError> {
    base.extended_with(&texts_of(mods), mods.iter().flat_map(|it| it.files.clone()).collect())
}

fn texts_of(mods: &[Arc<Package>]) -> Vec<&str> {
    mods.iter().flat_map(|it| &it.compact).map(String::as_str).collect()
}

/// Reads the manifest and the tables, which share a limit.
struct Texts<'a> {
    folder: &'a Folder,
    report: &'a Report,
    paths: BTreeSet<String>,
    bytes: u64,
}

impl Texts<'_> {
    fn read(&mut self, name: &str) -> Option<Source> {
        if self.bytes > MAX_TABLE_BYTES {
            return None;
        }
        let opened = self.folder.open("", &format!("./{name}"), MAX_TABLE_BYTES);
        let unreadable = |error: turnkey_source::PathError| {
            self.report.push(Diagnostic::in_file(name, error.message).with_hint(error.hint));
        };
        let file = opened.map_err(unreadable).ok()?;
        self.paths.insert(file.path.clone());
        self.bytes += file.bytes.len() as u64;
        if self.bytes > MAX_TABLE_BYTES {
            let fault = Diagnostic::in_file(name, "a mod's tables are at most 1 MB in all");
            self.report.push(fault.with_hint("use fewer rows or shorter texts"));
            return None;
        }
        file.decode(self.report)
    }
}

/// The files of tables, in the order of their names whatever the letter case. Hidden ones, such as
/// an editor's, are left out.
fn table_files(folder: &Folder) -> Vec<String> {
    let is_tables = |name: &&String| {
        has_extension(name, "toml") && !name.starts_with('.') && !is_called(name, MANIFEST)
    };
    let mut names: Vec<_> = folder.list("").iter().filter(is_tables).cloned().collect();
    names.sort_by_cached_key(|name| folded(name));
    names
}
