//! What the player hears of the prison.

use glam::{Vec2, Vec3};
use turnkey_prison::Prison;
use turnkey_render::Camera;
use turnkey_sound::{Ambience, Earshot, Heard, Listener, Sound};

use super::question::{Moment, Question};
use super::{PrisonScreen, Tool};
use crate::audio::Mixer;

#[derive(Default)]
pub(super) struct Hearing {
    /// What the turns since the last frame have brought.
    pub(super) heard: Heard,
    ambience: Ambience,
    earshot: Question<(), Earshot>,
    /// The tool that was in hand in the last frame.
    tool: Option<Tool>,
}

impl PrisonScreen {
    /// Plays one frame. While time stands still, only the player's own doings are heard.
    pub(super) fn play_sounds(&mut self, mixer: &mut Mixer<'_>) {
        let (ctx, is_covered) = (mixer.ctx, mixer.is_covered);
        let speakers = mixer.of_prison(self.prison.content());
        let (listener, tool) = (listener(&self.view.camera), self.tools.tool());
        if self.hearing.tool.replace(tool).is_some_and(|before| before != tool) {
            speakers.play(Sound::Tool);
        }
        std::mem::take(&mut self.hearing.heard).cues(&listener).for_each(|cue| speakers.play(cue));
        if is_covered || self.pace.paused || self.shows_ending() || !speakers.is_listening() {
            return speakers.set_loops([0.0; 4]);
        }
        let danger = self.report.latest().map_or(0, |report| report.status.danger);
        let Hearing { ambience, earshot, .. } = &mut self.hearing;
        let moment = Moment { ctx, prison: &self.prison, version: self.prison.now().0 };
        let survey = move |prison: &Prison| Earshot::of(prison, &listener);
        earshot.ask(moment, (), Earshot::SECONDS, || survey);
        if let Some(earshot) = earshot.latest() {
            ambience.play(&self.prison, earshot, danger, &listener, speakers);
        }
    }
}

fn listener(camera: &Camera) -> Listener {
    let across = |step| (camera.project(step) - camera.project(Vec3::ZERO)).x;
    Listener {
        focus: camera.focus().into(),
        level: camera.level(),
        right: Vec2::new(across(Vec3::X), across(Vec3::Y)).normalize_or_zero().into(),
        reach: (camera.viewport().max_element() / 2.0 / camera.scale()).max(1.0),
    }
}
