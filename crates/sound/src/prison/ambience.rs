//! The sounds that no event stands for: the crowd, footsteps, doors, work and fire.

use std::collections::BTreeMap;

use turnkey_audio::Sound;
use turnkey_grid::{Pos, Rng};
use turnkey_prison::{DoorKind, PersonRef, Pose, Prison, Tick};

use super::{Earshot, Listener};
use crate::{Cue, Speakers};

/// So many people in the middle of the view make a crowd as loud as it gets.
const FULL_CROWD: f32 = 40.0;
/// So many rioters make the full roar, and a fight between two makes none.
const FULL_RIOT: f32 = 14.0;
/// So many burning tiles make a fire as loud as it gets.
const FULL_FIRE: f32 = 10.0;
/// A door is taken to stand open for so many ticks after someone has stepped into it.
const STANDS_OPEN: u64 = 30;
/// Someone at work is heard once in about so many ticks.
const WORK_EVERY: u32 = 70;

/// Listens to a prison from frame to frame.
#[derive(Debug, Default)]
pub struct Ambience {
    /// The tick up to which all has been heard.
    heard_to: Option<Tick>,
    /// The doors in view that stand open, and when each was last entered.
    open_doors: BTreeMap<Pos, u64>,
}

impl Ambience {
    /// Plays one frame of a running prison. The danger is from 0 to 100.
    pub fn play(
        &mut self,
        prison: &Prison,
        earshot: &Earshot,
        danger: u8,
        listener: &Listener,
        speakers: &mut Speakers,
    ) {
        speakers.set_loops(loops(earshot, danger).map(|gain| gain * listener.nearness()));
        let since = self.heard_to.replace(prison.now()).filter(|then| *then < prison.now());
        let Some(since) = since.filter(|_| listener.detail() > 0.0) else { return };
        let people = earshot.nearest.iter().filter_map(|id| prison.person(*id));
        let cues =
            people.filter_map(|person| listener.cue(doing(&person, prison, since)?, person.at()));
        cues.for_each(|cue| speakers.play(cue));
        self.doors(prison, since, listener).into_iter().for_each(|cue| speakers.play(cue));
    }

    /// The doors in view that have opened, the nearest first.
    fn doors(&mut self, prison: &Prison, since: Tick, listener: &Listener) -> Vec<Cue> {
        let now = prison.now().0;
        self.open_doors.retain(|_, entered| (*entered..*entered + STANDS_OPEN).contains(&now));
        let entered = prison.crowd().gates().filter(|gate| gate.last_entered > since.0);
        let opened = entered.filter_map(|gate| {
            let cue = listener.cue(Sound::Door, gate.at)?;
            let sound = match prison.site().tile(gate.at).door()?.kind {
                DoorKind::Jail | DoorKind::Remote => Sound::Gate,
                _ => Sound::Door,
            };
            let was_shut = self.open_doors.insert(gate.at, gate.last_entered).is_none();
            was_shut.then_some(Cue { sound, ..cue })
        });
        let mut cues: Vec<_> = opened.collect();
        cues.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        cues
    }
}

/// The gains of [`Sound::LOOPS`]. Voices add up in power, so a gain is the root of a count.
fn loops(earshot: &Earshot, danger: u8) -> [f32; 4] {
    let root = |count: f32, full: f32| (count / full).clamp(0.0, 1.0).sqrt();
    let Earshot { awake, unruly, burning, .. } = *earshot;
    let (crowd, riot) = (root(awake - 2.0, FULL_CROWD), root(unruly - 2.0, FULL_RIOT));
    let tension = ((f32::from(danger) - 15.0) / 60.0).clamp(0.0, 1.0);
    let talk = crowd * (1.0 - 0.5 * riot);
    [talk * (1.0 - 0.75 * tension), talk * tension, riot, root(burning, FULL_FIRE)]
}

/// The sound that someone has made since a tick. A foot falls on every other tile.
fn doing(person: &PersonRef<'_>, prison: &Prison, since: Tick) -> Option<Sound> {
    let (stride, now) = (person.stride(), prison.now());
    if now.0 < stride.end {
        let length = (stride.end - stride.start).max(1);
        let is_new = (since.0..now.0).contains(&stride.start);
        let falls = (stride.start / length + u64::from(person.id().0)).is_multiple_of(2);
        let is_outside = prison.site().tile(stride.to).floor.is_none_or(|it| it.def().terrain);
        let step = if is_outside { Sound::StepOutside } else { Sound::Step };
        return (is_new && falls).then_some(step);
    }
    let ticks = now.since(since).min(WORK_EVERY.into()) as u32;
    let is_due = Rng::keyed(now.0, person.id()).chance(ticks, WORK_EVERY);
    (is_due && matches!(person.pose(), Pose::Work(_))).then_some(Sound::Work)
}
