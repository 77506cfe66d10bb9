//! Gives the speakers what there is to hear in each frame.

use std::any::Any;
use std::time::Duration;

use eframe::egui::Context;
use turnkey_prison::Content;
use turnkey_sound::{Place, Sounds, Speakers};

use crate::dungeon::DungeonScreen;
use crate::keys::actions::MUTE;
use crate::prison::PrisonScreen;
use crate::shell::{Services, Stage};

/// The window's sound. The default is silent, and only the real window opens a device.
#[derive(Default)]
pub(crate) struct Audio {
    pub(crate) speakers: Speakers,
    /// The content of the last prison, and the sounds that its mods bring.
    modded: (Content, Sounds),
}

impl Audio {
    pub(crate) fn on_device(ctx: &Context) -> Self {
        let ctx = ctx.clone();
        Self { speakers: Speakers::on_device(move || ctx.request_repaint()), ..Self::default() }
    }
}

impl Services {
    /// Obeys the key that mutes. It says so on the screen, as silence alone would leave a doubt.
    pub(crate) fn obey_mute(&mut self) {
        if !self.keys().pressed(&MUTE) {
            return;
        }
        self.settings.sound.muted ^= true;
        self.toasts.confirm(match self.settings.sound.muted {
            true => format!("Sound is off. {} turns it on again.", self.keys().label(&MUTE)),
            false => "Sound is on.".to_owned(),
        });
    }

    /// Plays what has happened in this frame. The title screen has only the prison's music.
    pub(crate) fn sound(&mut self, ctx: &Context, stage: &mut Stage, is_covered: bool) {
        let (Audio { speakers, modded }, own) = (&mut self.audio, Sounds::default());
        let place = if matches!(stage, Stage::Editor(_)) { Place::Dungeon } else { Place::Prison };
        let screen: &mut dyn Any = match stage {
            Stage::Game(session) => &mut *session.screen,
            Stage::Editor(editor) => match editor.trial_mut() {
                Some(screen) => screen,
                None => &mut (),
            },
            Stage::Title(_) => &mut (),
        };
        let mut update = |speakers: &mut Speakers, place, sounds: &Sounds| {
            let faults = speakers.update(ctx.time(), place, sounds, self.settings.sound);
            faults.into_iter().for_each(|fault| self.toasts.warn(fault));
        };
        if let Some(screen) = screen.downcast_mut::<PrisonScreen>() {
            let content = screen.prison.content();
            if modded.0 != content {
                *modded = (content, Sounds::carried(content.files()));
            }
            update(speakers, Place::Prison, &modded.1);
            screen.sound(ctx.time(), is_covered, speakers);
        } else if let Some(screen) = screen.downcast_mut::<DungeonScreen>() {
            update(speakers, Place::Dungeon, screen.adventure.sounds());
            speakers.set_loops([0.0; 4]);
            screen.cues.drain(..).for_each(|cue| speakers.play(cue));
        } else {
            update(speakers, place, &own);
            speakers.set_loops([0.0; 4]);
        }
        if let Some(seconds) = speakers.idle_seconds() {
            ctx.request_repaint_after(Duration::from_secs_f64(seconds));
        }
    }
}
