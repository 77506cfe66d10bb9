//! Fields that name one thing: an item, an enemy, a room, a switch, a model or a word.

use eframe::egui::Ui;
use turnkey_editor::{
    Input, STOCK, Shelf, Spot, Subject, Topic, Value, ready_made, resolve, stem, written,
};

use super::{Line, Menu, Offer, Picture, typed};
use crate::editor::Editor;
use crate::editor::panels::spaced;
use crate::widgets::muted;

impl Editor {
    /// The picture of what a field's value names.
    pub(super) fn picture_of(&mut self, line: &Line, name: &str) -> Picture {
        let (files, file) = (self.project.files(), line.subject.file());
        let model = match (line.field.input, line.field.input.topic()) {
            _ if name.is_empty() => return None,
            (Input::Model(_), _) => resolve(file, name),
            (_, Some(topic @ (Topic::Item | Topic::Enemy))) => {
                files.model_of(files.dungeon_of(file)?, topic, name)
            }
            _ => return None,
        };
        self.models.get(&self.project, &model)
    }

    /// What a field's menu offers.
    pub(super) fn offers(&mut self, line: &Line) -> Vec<Offer> {
        let (files, file) = (self.project.files(), line.subject.file());
        let mut offers: Vec<_> = match (line.field.input, line.field.input.topic()) {
            (Input::Choice(words, old), _) => {
                let words = if line.format == 1 { &words[..old] } else { words };
                words.iter().map(|word| Offer { text: spaced(word), ..Offer::new(word) }).collect()
            }
            (Input::Choices(words), _) => words.iter().map(|word| Offer::new(word)).collect(),
            (Input::Model(shelf), _) => self.model_offers(file, shelf),
            (_, Some(topic)) => {
                let own = files
                    .dungeon_of(file)
                    .map(|dungeon| files.names(dungeon, topic))
                    .unwrap_or_default();
                let stock = ready_made(topic, line.format)
                    .into_iter()
                    .filter(|name| !own.iter().any(|it| it == name));
                let stock = stock.map(|name| Offer { remark: "stock", ..Offer::new(name) });
                own.iter().map(|name| Offer::new(name)).chain(stock).collect()
            }
            _ => Vec::new(),
        };
        offers.iter_mut().for_each(|offer| offer.picture = self.picture_of(line, &offer.value));
        offers
    }

    /// The models that have been imported, and then the stock ones.
    fn model_offers(&self, file: &str, shelf: Shelf) -> Vec<Offer> {
        let folder = resolve(&self.dungeon, "models");
        let on_disk = turnkey_platform::storage()
            .names_in(&self.project.root().join(&folder))
            .map(|name| format!("{folder}/{name}"));
        let known = self
            .project
            .files()
            .paths()
            .filter(|path| path.rsplit_once('/').is_some_and(|it| it.0 == folder))
            .map(|path| path.to_string());
        let own = std::collections::BTreeSet::from_iter(
            on_disk.chain(known).filter(|path| path.ends_with(".toml")),
        );
        let own = own
            .into_iter()
            .map(|path| Offer { text: stem(&path).into(), ..Offer::new(&written(file, &path)) });
        let stock = |name: &str| Offer {
            text: name.into(),
            remark: "stock",
            ..Offer::new(&format!("{STOCK}{name}"))
        };
        own.chain(shelf.names().into_iter().map(stock)).collect()
    }

    pub(super) fn one_name(&mut self, ui: &mut Ui, line: &Line) {
        let shown = typed(line.value.as_ref().or(line.usual.as_ref()));
        let own = match line.field.input {
            Input::Item | Input::Switch => "Find, or type a new name",
            Input::Model(_) => "Find, or type a path",
            _ => "",
        };
        let text = match line.field.input {
            _ if shown.is_empty() => "None".into(),
            Input::Choice(..) => spaced(&shown),
            _ => shown.trim_start_matches(STOCK).into(),
        };
        let is_stock = matches!(line.field.input, Input::Model(_))
            && line.value.is_none()
            && !shown.is_empty();
        let picture =
            self.picture_of(line, &if is_stock { format!("{STOCK}{shown}") } else { shown });
        let menu = Menu {
            name: line.field.label,
            text: &text,
            picture,
            is_faint: line.value.is_none(),
            own,
        };
        let none = Offer {
            text: if line.usual.is_some() { "As usual" } else { "None" }.into(),
            ..Offer::default()
        };
        let none = (line.value.is_some() && !line.field.is_required).then_some(none);
        if let Some(chosen) = menu.show(ui, || none.into_iter().chain(self.offers(line)).collect())
        {
            self.orders.push(line.set((!chosen.is_empty()).then_some(Value::Text(chosen))));
        }
    }

    /// A way on a tile is linked to the room that is chosen. Any other target is only given that room's name.
    pub(super) fn target(&mut self, ui: &mut Ui, line: &Line) {
        let room =
            line.value.as_ref().and_then(|it| it.as_str().or(it.text("room"))).unwrap_or("Nowhere");
        let links = self.project.files().links(line.subject.file());
        let to = match &line.subject {
            Subject::Thing(spot, kind) => links.way(spot, *kind).and_then(|way| way.to.as_ref()),
            Subject::Dungeon(_) => links.start.as_ref(),
            _ => None,
        };
        let text = to.map_or(room.into(), |Spot { at, .. }| format!("{room} at {at}"));
        if matches!(line.subject, Subject::Dungeon(_)) {
            ui.add_space(5.0);
            ui.label(muted(text));
            return;
        }
        let menu =
            Menu { name: line.field.label, text: &text, picture: None, is_faint: false, own: "" };
        let Some(chosen) = menu.show(ui, || self.offers(line)) else { return };
        let other = self.project.files().room_named(line.subject.file(), &chosen).cloned();
        self.orders.push(match (&line.subject, other) {
            (Subject::Thing(spot, _), Some(other)) => {
                use turnkey_editor::End;
                turnkey_editor::Command::Wire {
                    from: End::Tile(spot.clone()),
                    to: End::Room(other, None),
                    is_reversed: false,
                }
            }
            _ => line.set(Some(Value::Text(chosen))),
        });
    }
}
