//! The Sound dialog. Every choice takes effect at once.

use eframe::egui::Context;
use turnkey_sound::Sound;

use super::Popup;
use super::settings::row;
use crate::keys::actions::MUTE;
use crate::screen::Request;
use crate::shell::Services;
use crate::widgets::{Button, Dialog, footer, muted};

const SWITCH: [(bool, &str); 2] = [(false, "On"), (true, "Muted")];
const VOLUMES: [(u8, &str); 6] =
    [(0, "Off"), (20, "20%"), (40, "40%"), (60, "60%"), (80, "80%"), (100, "100%")];

/// The Sound dialog.
#[derive(Default)]
pub(crate) struct VolumeChoice {
    /// An example of the kind whose volume was changed in the last frame, now that it is in effect.
    example: Option<Sound>,
}

impl Popup for VolumeChoice {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        self.example.take().into_iter().for_each(|sound| services.audio.speakers.play(sound));
        let mute_help = match services.keys().label(&MUTE).as_str() {
            "" => "Nothing is told by sound alone.".to_owned(),
            key => format!("{key} switches it in a game."),
        };
        let (it, no_device) = (&mut services.settings.sound, services.audio.speakers.no_device());
        Dialog::new("Sound", 600.0).show(ctx, Request::Back, |ui| {
            if let Some(cause) = no_device {
                ui.label(muted("There is no sound device, so the game is silent."))
                    .on_hover_text(cause);
            }
            row(ui, "All sound", &mute_help, &mut it.muted, &SWITCH);
            let rows = [
                ("Volume", "Of everything together.", &mut it.master, Some(Sound::Door)),
                ("Music", "Quiet pieces, with silences between.", &mut it.music, None),
                ("Effects", "Tools, doors and blows.", &mut it.effects, Some(Sound::Door)),
                ("Crowd", "Voices and footsteps.", &mut it.crowd, Some(Sound::Step)),
                ("Alarms", "The bell, sirens and chimes.", &mut it.alarms, Some(Sound::Success)),
            ];
            for (name, help, volume, example) in rows {
                let before = *volume;
                // The settings file allows any volume, and then no button shows it.
                let is_listed = VOLUMES.iter().any(|(listed, _)| *listed == before);
                let name = if is_listed { name.to_owned() } else { format!("{name}: {before}%") };
                row(ui, &name, help, volume, &VOLUMES);
                if *volume != before {
                    self.example = example;
                }
            }
            footer(ui, |ui| ui.add(Button::primary("Done")).clicked().then_some(Request::Back))
        })
    }
}
