//! Fields that hold several things.

use eframe::egui::{Align, Color32, Layout, Role, Sense, Ui, Vec2, WidgetInfo};
use turnkey_editor::{Input, Subject, Value, stem};

use super::menu::{HEIGHT, plate};
use super::{Line, Menu, Offer, Picture, typed};
use crate::editor::Editor;
use crate::theme::{Icon, colour, icons};
use crate::widgets::{muted, surface};

/// A line of a list, with small buttons at its end. Returns the place of the one that was clicked.
pub(crate) fn list_entry(
    ui: &mut Ui,
    text: &str,
    picture: &Picture,
    buttons: &[(Icon, &str)],
) -> Option<usize> {
    let mut clicked = None;
    let size = Vec2::new(ui.available_width(), HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, (icon, name)) in buttons.iter().enumerate().rev() {
            let (rect, response) = ui.allocate_exact_size(Vec2::new(20.0, HEIGHT), Sense::CLICK);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {text}")));
            surface(ui, &response, Color32::TRANSPARENT, false);
            icon.paint(ui.painter(), rect.center(), 13.0, colour::MUTED);
            clicked = clicked.or(response.on_hover_text(*name).clicked().then_some(index));
        }
        plate(ui, text, (text, ""), picture, [colour::SUNKEN, colour::TEXT]).on_hover_text(text);
    });
    clicked
}

/// Items as a file lists them. Format 1 has no counts, and repeats the name.
fn spell_items(items: &[(String, i64)], format: u32) -> Option<Value> {
    let spell = |(name, count): &(String, i64)| match count {
        2.. if format > 1 => vec![Value::table([(name.as_str(), (*count).into())])],
        _ => vec![name.as_str().into(); (*count).clamp(0, 10_000) as usize],
    };
    Value::one_or_list(items.iter().flat_map(spell).collect())
}

impl Editor {
    pub(super) fn list(&mut self, ui: &mut Ui, line: &Line) {
        if line.field.input == Input::Items {
            return self.items(ui, line);
        }
        let is_one_tile = line.field.input == Input::Path
            && line.value.as_ref().and_then(Value::as_point).is_some();
        let mut values =
            if is_one_tile { Vec::from_iter(line.value.clone()) } else { line.values() };
        let (before, designs) = (values.clone(), self.designs_of(line));
        for (index, value) in before.iter().enumerate() {
            let design = designs.iter().find(|design| design.value == value.to_string());
            let text =
                design.map(|it| it.text.clone()).or(value.as_point().map(|at| at.to_string()));
            let picture = design.and_then(|design| design.picture.clone());
            if list_entry(
                ui,
                &text.unwrap_or_else(|| typed(Some(value))),
                &picture,
                &[(icons::CLOSE, "Remove")],
            )
            .is_some()
            {
                values.remove(index);
            }
        }
        let menu =
            Menu { name: line.field.label, text: "Add", picture: None, is_faint: true, own: "" };
        match line.field.input {
            Input::Path if values.is_empty() => {
                ui.add_space(5.0);
                ui.label(muted("Wire it to a tile").color(colour::FAINT));
            }
            Input::Path => {}
            Input::Files => {
                let menu = Menu { own: "Type a file's path", ..menu };
                values.extend(menu.show(ui, Vec::new).map(Value::Text));
            }
            Input::Designs => values.extend(
                menu.show(ui, || designs).and_then(|it| it.parse().ok()).map(Value::Integer),
            ),
            input => {
                let is_new = |offer: &Offer| {
                    input != Input::Switches || !before.contains(&offer.value.as_str().into())
                };
                values.extend(
                    menu.show(ui, || self.offers(line).into_iter().filter(is_new).collect())
                        .map(Value::Text),
                );
            }
        }
        if values != before {
            let is_list = !values.is_empty()
                && (line.field.input == Input::Path || matches!(line.value, Some(Value::List(_))));
            self.orders.push(line.set(if is_list {
                Some(Value::List(values))
            } else {
                Value::one_or_list(values)
            }));
        }
    }

    /// The designs that an entry of a legend could pick among, by their places.
    fn designs_of(&mut self, line: &Line) -> Vec<Offer> {
        let (Subject::Symbol(file, letter), Input::Designs) = (&line.subject, line.field.input)
        else {
            return Vec::new();
        };
        let files = self.project.files();
        let Some((symbol, tileset)) = files.symbol(file, *letter).zip(files.tileset(file)) else {
            return Vec::new();
        };
        let designs = tileset.numbers(symbol.kind).filter_map(|number| tileset.design(number));
        let offer = |(place, design): (u32, &turnkey_editor::Design)| Offer {
            text: stem(&design.model).into(),
            picture: self.models.get(&self.project, &design.model),
            ..Offer::new(&place.to_string())
        };
        (1..).zip(designs).map(offer).collect()
    }

    fn items(&mut self, ui: &mut Ui, line: &Line) {
        let mut items = Vec::<(String, i64)>::new();
        let add = |items: &mut Vec<(String, i64)>, name: &str, count| match items
            .iter_mut()
            .find(|it| it.0 == name)
        {
            Some(known) => known.1 += count,
            None => items.push((name.into(), count)),
        };
        line.value
            .iter()
            .flat_map(Value::counted)
            .for_each(|(name, count)| add(&mut items, name, count));
        let before = items.clone();
        for (name, count) in &mut items {
            let text = if *count == 1 { name.clone() } else { format!("{count} × {name}") };
            let fewer =
                if *count == 1 { (icons::CLOSE, "Remove") } else { (icons::MINUS, "One fewer") };
            let step = list_entry(
                ui,
                &text,
                &self.picture_of(line, name),
                &[(icons::PLUS, "One more"), fewer],
            );
            *count += step.map_or(0, |index| [1, -1][index]);
        }
        let menu = Menu {
            name: line.field.label,
            text: "Add",
            picture: None,
            is_faint: true,
            own: "Find, or type a new name",
        };
        menu.show(ui, || self.offers(line)).into_iter().for_each(|name| add(&mut items, &name, 1));
        if items != before {
            self.orders.push(line.set(spell_items(&items, line.format)));
        }
    }

    /// The dungeons of a world.
    pub(super) fn order(&mut self, ui: &mut Ui, line: &Line) {
        let before = line.values();
        let mut values = before.clone();
        let buttons = [
            (icons::UP, "Earlier"),
            (icons::DOWN, "Later"),
            (icons::CLOSE, "Take out of the world"),
        ];
        for (index, value) in before.iter().enumerate() {
            let text = format!("{}. {}", index + 1, typed(Some(value)));
            match list_entry(ui, &text, &None, &buttons[..if before.len() > 1 { 3 } else { 0 }]) {
                Some(0) => values.swap(index, index.saturating_sub(1)),
                Some(1) => values.swap(index, (index + 1).min(before.len() - 1)),
                Some(_) => _ = values.remove(index),
                None => {}
            }
        }
        if values != before {
            self.orders.push(line.set(Some(Value::List(values))));
        }
    }
}
