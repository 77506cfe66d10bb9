//! Gives the speakers what there is to hear in each frame.

use std::time::Duration;

use eframe::egui::Context;
use turnkey_prison::Content;
use turnkey_sound::{GameKind, Sounds, Speakers};

use crate::keys::actions::MUTE;
use crate::screen::Screen;
use crate::settings::Settings;
use crate::shell::{Services, Stage};
use crate::toasts::Toasts;

/// The window's sound. The default is silent, and only the real window opens a device.
#[derive(Default)]
pub(crate) struct Audio {
    pub(crate) speakers: Speakers,
    /// The content of the last prison, and the sounds that its mods bring.
    modded: (Content, Sounds),
    pub(crate) has_tried_device: bool,
}

impl Audio {
    /// Opens the system's sound device, unless that has been tried.
    pub(crate) fn open_device_once(&mut self, ctx: &Context) {
        if !std::mem::replace(&mut self.has_tried_device, true) {
            let ctx = ctx.clone();
            self.speakers = Speakers::on_device(move || ctx.request_repaint());
        }
    }
}

impl Services {
    /// Obeys the key that mutes. It says so on the screen, as silence alone would leave a doubt.
    pub(crate) fn obey_mute(&mut self) {
        if !self.keys().pressed(&MUTE) {
            return;
        }
        self.settings.sound.muted ^= true;
        self.toasts.withdraw("Sound is ");
        self.toasts.confirm(match self.settings.sound.muted {
            true => format!("Sound is off. {} turns it on again.", self.keys().label(&MUTE)),
            false if self.audio.speakers.no_device().is_some() => {
                "Sound is on, but there is no sound device.".to_owned()
            }
            false => "Sound is on.".to_owned(),
        });
    }

    /// Plays what has happened in this frame. The title screen has only the prison's music.
    pub(crate) fn sound(&mut self, ctx: &Context, stage: &mut Stage, is_covered: bool) {
        let Self { audio, toasts, settings, .. } = self;
        let mut mixer = Mixer { audio, toasts, settings, ctx, is_covered };
        match stage {
            Stage::Game(session) => session.screen.sound(&mut mixer),
            Stage::Editor(editor) => match editor.trial_mut() {
                Some(screen) => screen.sound(&mut mixer),
                None => _ = mixer.without_loops(GameKind::Dungeon, &Sounds::default()),
            },
            Stage::Title(_) => _ = mixer.without_loops(GameKind::Prison, &Sounds::default()),
        }
        if let Some(seconds) = self.audio.speakers.idle_seconds() {
            ctx.request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }
}

/// What a screen needs to make one frame's sound.
pub(crate) struct Mixer<'a> {
    audio: &'a mut Audio,
    toasts: &'a mut Toasts,
    settings: &'a Settings,
    pub(crate) ctx: &'a Context,
    /// Whether a dialog is up.
    pub(crate) is_covered: bool,
}

impl Mixer<'_> {
    /// The speakers, with a prison's music and the sounds that its mods bring.
    pub(crate) fn of_prison(&mut self, content: Content) -> &mut Speakers {
        let Audio { speakers, modded, .. } = &mut *self.audio;
        if modded.0 != content {
            *modded = (content, Sounds::carried(content.files()));
        }
        let faults =
            speakers.update(self.ctx.time(), GameKind::Prison, &modded.1, self.settings.sound);
        faults.into_iter().for_each(|fault| self.toasts.warn(fault));
        speakers
    }

    /// The speakers, with a game's music and no crowd, fire or siren.
    pub(crate) fn without_loops(&mut self, game: GameKind, sounds: &Sounds) -> &mut Speakers {
        let speakers = &mut self.audio.speakers;
        let faults = speakers.update(self.ctx.time(), game, sounds, self.settings.sound);
        faults.into_iter().for_each(|fault| self.toasts.warn(fault));
        speakers.set_loops([0.0; 4]);
        speakers
    }
}
