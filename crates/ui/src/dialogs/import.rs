//! Asks what a Prison Architect save is to become.

use std::path::PathBuf;

use eframe::egui::Context;

use super::{Popup, entered};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::widgets::{Button, Dialog, footer, muted, strong};

const CAREER: &str = "It goes on living, with its money, date, sentences, wiring, sectors, patrols and research. \
    Where our rules differ it is mended, and each change is listed.";
const SANDBOX: &str =
    "Only the buildings, the basic furniture and the people, with no money and nothing mended.";

pub(crate) struct ImportChoice(pub(crate) PathBuf);

impl Popup for ImportChoice {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        let open = |career| Request::Abandon(Destination::Import { path: self.0.clone(), career });
        Dialog::new("Bring this prison in", 480.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(format!(
                "“{}” is a Prison Architect save. The file is only read.",
                self.0.file_name()?.display()
            )));
            for (name, text) in [("As a career", CAREER), ("As a sandbox", SANDBOX)] {
                ui.label(strong(name));
                ui.label(text);
            }
            footer(ui, |ui| {
                let career =
                    ui.add(Button::primary("Carry on as a career")).clicked() || entered(ui);
                let sandbox = ui.add(Button::new("Open as a sandbox")).clicked();
                let cancel = ui.add(Button::new("Cancel")).clicked();
                (career || sandbox).then(|| open(career)).or(cancel.then_some(Request::Back))
            })
        })
    }
}
