//! The list of keys, in which they can be changed.

use eframe::egui::{
    Align, Align2, Color32, Context, Layout, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{Popup, list_height};
use crate::keys::actions::GROUPS;
use crate::keys::{Action, Bindings, Group, Scope};
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::{colour, font, icons};
use crate::widgets::{Button, Dialog, caption, footer, key_cap, list, muted, small_icon, surface};

const HELP: &str = "Click a line to change it. Keys go by their place on a US keyboard.";
const COLUMNS: usize = 3;
const FIXED: [(Scope, &str, &str); 11] = [
    (Scope::Prison, "Pan", "Middle or right drag"),
    (Scope::Everywhere, "Zoom", "Wheel"),
    (Scope::Prison, "Straight wall", "Shift"),
    (Scope::Prison, "Cancel, put a tool away", "Right-click"),
    (Scope::Dungeon, "Walk to, use or strike", "Click"),
    (Scope::Dungeon, "Stop walking or aiming", "Right-click"),
    (Scope::Editor, "Pan", "Middle or right drag"),
    (Scope::Editor, "Copy, cut, paste", "Ctrl+C, X, V"),
    (Scope::Editor, "Wire to the opposite effect", "Shift"),
    (Scope::Editor, "Cancel, put a tool away", "Right-click"),
    (Scope::Everywhere, "Cancel, menu", "Esc"),
];

/// The Keys dialog.
pub(crate) struct KeyList {
    scope: Scope,
    /// The action that the next key press goes to.
    waiting: Option<&'static Action>,
    /// Says which actions the last key was taken from.
    loss: Option<String>,
}

impl KeyList {
    /// Lists the keys that work in a scope.
    pub(crate) fn new(scope: Scope) -> Self {
        Self { scope, waiting: None, loss: None }
    }

    fn take_press(&mut self, services: &mut Services) {
        let (Some(action), Some(&chord)) = (self.waiting, services.keyboard.pressed().first())
        else {
            return;
        };
        self.waiting = None;
        let losers = services.settings.keys.bind(action, chord);
        let names: Vec<_> = losers.iter().map(|loser| format!("“{}”", loser.name)).collect();
        self.loss = (!names.is_empty())
            .then(|| format!("{} no longer does {}.", chord.label(), names.join(" or ")));
    }

    /// Puts each group in the column that is shortest so far.
    fn groups(&mut self, ui: &mut Ui, bindings: &Bindings) {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.columns(COLUMNS, |columns| {
            let scope = self.scope;
            for group in GROUPS.iter().filter(|group| group.scope.meets(scope)) {
                self.group(shortest(columns), group, bindings);
            }
            let ui = shortest(columns);
            heading(ui, "Fixed");
            for (_, name, key) in FIXED.into_iter().filter(|(own, ..)| own.meets(scope)) {
                line(ui, name, &[key.to_owned()], Sense::hover(), false);
            }
        });
    }

    fn group(&mut self, ui: &mut Ui, group: &Group, bindings: &Bindings) {
        heading(ui, group.title);
        for &action in group.actions {
            let waiting = self.waiting == Some(action);
            let keys: Vec<_> = match bindings.of(action) {
                _ if waiting => vec!["Press a key".to_owned()],
                [] => vec!["None".to_owned()],
                chords => chords.iter().map(|chord| chord.label()).collect(),
            };
            if line(ui, action.name, &keys, Sense::CLICK, waiting) {
                self.waiting = (!waiting).then_some(action);
            }
        }
    }
}

impl Popup for KeyList {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        self.take_press(services);
        let bindings = &mut services.settings.keys;
        Dialog::new("Keys", 920.0).show(ctx, Request::Back, |ui| {
            let most = if self.scope == Scope::Dungeon { 340.0 } else { 528.0 };
            list(ui, list_height(ctx, 160.0, most), |ui, scroll| {
                scroll.show(ui, |ui| self.groups(ui, bindings));
            });
            footer(ui, |ui| {
                let done = ui.add(Button::primary("Done")).clicked();
                let changed = *bindings != Bindings::default();
                if ui.add_enabled(changed, Button::new("Restore defaults")).clicked() {
                    (*bindings, self.loss) = (Bindings::default(), None);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &self.loss {
                    Some(loss) => {
                        small_icon(ui, icons::WARNING, colour::CAUTION);
                        ui.label(loss);
                    }
                    None => _ = ui.label(muted(HELP)),
                });
                done.then_some(Request::Back)
            })
        })
    }

    fn cancel(&mut self) -> bool {
        self.waiting.take().is_some()
    }
}

fn shortest(columns: &mut [Ui]) -> &mut Ui {
    let filled = |index: &usize| columns[*index].cursor().top() as i32;
    let index = (0..columns.len()).min_by_key(filled).unwrap_or_default();
    &mut columns[index]
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        caption(ui, title);
    });
}

/// Returns whether it was clicked.
fn line(ui: &mut Ui, name: &str, keys: &[String], sense: Sense, on: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, sense.senses_click(), name));
    let ink = match sense.senses_click() {
        true => surface(ui, &response, Color32::TRANSPARENT, on),
        false => colour::MUTED,
    };
    let inner = rect.shrink2(vec2(8.0, 0.0));
    ui.painter().text(inner.left_center(), Align2::LEFT_CENTER, name, font::body(), ink);
    let from_right = Layout::right_to_left(Align::Center);
    let mut caps = ui.new_child(UiBuilder::new().max_rect(inner).layout(from_right));
    caps.spacing_mut().item_spacing.x = 4.0;
    keys.iter().rev().for_each(|key| key_cap(&mut caps, key));
    response.clicked()
}
