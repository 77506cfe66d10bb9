//! Follows the paths in a mod's tables, to its models and its site scripts.

use std::collections::BTreeSet;

use turnkey_model::STOCK;
use turnkey_model::{ModelLoader, stock_text};
use turnkey_source::{Folder, Location, Table, Value};

use crate::script::site;
use crate::source::{Diagnostic, quoted};

const MAX_SITE_BYTES: u64 = 1 << 20;
/// A check builds the site of each, so this bounds its time.
const MAX_SCENARIOS: usize = 20;

/// What the tables of one mod refer to. Faults in their other keys are for the rules to find.
#[derive(Default)]
pub(super) struct References {
    models: ModelLoader,
    sites: BTreeSet<String>,
    /// The paths of the sites that could not be read, as they are written.
    pub(super) unread_sites: Vec<String>,
    /// The objects that name a model.
    pub(super) modelled: BTreeSet<String>,
    /// The objects that have none, each with the error to give unless it is an earlier one's name.
    unmodelled: Vec<(String, Diagnostic)>,
    /// The scenarios that it adds or changes, in order.
    pub(super) scenarios: Vec<String>,
}

impl References {
    /// Follows the paths in one file, and returns where each is written.
    pub(super) fn follow(&mut self, folder: &Folder, top: &Table<'_>) -> BTreeSet<usize> {
        top.ignore_rest();
        let mut starts = BTreeSet::new();
        for object in rows(top, "object") {
            let (name, model) = (text(&object, "name"), text(&object, "model"));
            if let Some((path, place)) = model {
                self.models.load(folder, "", path, place);
                starts.extend((!path.starts_with(STOCK)).then_some(place.span().start));
            }
            match name {
                Some((name, _)) if object.get("model").is_some() => {
                    self.modelled.insert(name.into());
                }
                Some((name, place)) if stock_text(name).is_none() => {
                    self.unmodelled.push((name.into(), no_model(name, place)));
                }
                _ => {}
            }
        }
        for scenario in rows(top, "scenario") {
            if let Some((name, place)) = text(&scenario, "name") {
                self.note_scenario(name, place);
            }
            if let Some((path, place)) = text(&scenario, "site") {
                self.follow_site(folder, path, place);
                starts.insert(place.span().start);
            }
        }
        starts
    }

    fn note_scenario(&mut self, name: &str, place: Location<'_>) {
        if self.scenarios.iter().any(|known| known == name) {
            return;
        }
        if self.scenarios.len() < MAX_SCENARIOS {
            return self.scenarios.push(name.into());
        }
        place.error(format!("a mod has at most {MAX_SCENARIOS} scenarios"), "split it in two");
    }

    fn follow_site(&mut self, folder: &Folder, path: &str, place: Location<'_>) {
        let Some(file) = folder.follow("", path, MAX_SITE_BYTES, place) else {
            return self.unread_sites.push(path.into());
        };
        if self.sites.insert(file.path.clone())
            && let Some(script) = file.decode(place.report())
        {
            site::vet(&script, place.report());
        }
    }

    /// The objects to which no file of the mod gives a model.
    pub(super) fn unmodelled(&self) -> Vec<(String, Diagnostic)> {
        self.unmodelled.iter().filter(|(name, _)| !self.modelled.contains(name)).cloned().collect()
    }
}

fn no_model(name: &str, place: Location<'_>) -> Diagnostic {
    let error = place.source().error(place.span(), format!("{} has no model", quoted(name)));
    error.with_hint("add a line such as: model = \"models/piano.toml\", or model = \"stock:table\"")
}

fn rows<'a>(top: &Table<'a>, heading: &'static str) -> Vec<Table<'a>> {
    let items = top.get(heading).iter().flat_map(Value::one_or_many).collect::<Vec<_>>();
    let tables = items.iter().filter(|item| item.raw().is_table()).filter_map(Value::table);
    tables.inspect(Table::ignore_rest).collect()
}

fn text<'a>(row: &Table<'a>, key: &'static str) -> Option<(&'a str, Location<'a>)> {
    let value = row.get(key)?;
    Some((value.raw().as_str()?, value.location()))
}
