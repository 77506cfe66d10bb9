//! The sounds of commands and of a tick's events.

use std::collections::BTreeMap;

use turnkey_audio::Sound;
use turnkey_grid::Pos;
use turnkey_prison::{Build, Command, CrisisKind, Ending, Event, IncidentKind, Prison};

use super::Listener;
use crate::Cue;

/// Of each sound, the places of only so many of the latest are kept.
const MOST_PLACES: usize = 256;

/// What there was to hear in some ticks. It is gathered where the prison runs, without knowing
/// where the player looks, and stays small however much happens.
#[derive(Debug, Default)]
pub struct Heard {
    /// What is heard wherever the player looks.
    everywhere: Vec<Sound>,
    /// What is heard only in view, with its tiles and a count of them all.
    placed: BTreeMap<Sound, (Vec<Pos>, usize)>,
}

impl Heard {
    /// What a command sounds like if it is obeyed.
    pub fn sound_of(command: &Command) -> Sound {
        match command {
            Command::Build(build) => match build {
                Build::Floor { .. } => Sound::Floor,
                Build::Wall { .. } | Build::Shell { .. } | Build::Stamp { .. } => Sound::Wall,
                Build::Door { .. } | Build::Stairs { .. } | Build::Repair { .. } => Sound::Hammer,
                Build::Place(_) | Build::PlaceMany { .. } | Build::Move { .. } => Sound::Place,
                Build::Demolish { .. } | Build::RemoveLine { .. } => Sound::Demolish,
                Build::Line { .. } | Build::Connect { .. } => Sound::Line,
                _ => Sound::Paint,
            },
            Command::Undo | Command::Redo => Sound::Undo,
            Command::Lock(..) | Command::Lockdown(false) | Command::LockSector(_, false) => {
                Sound::Unlock
            }
            Command::Lockdown(true) | Command::LockSector(_, true) => Sound::Lockdown,
            Command::Hire { .. } | Command::Research(_) => Sound::Coins,
            Command::Quell(_) => Sound::Whistle,
            _ => Sound::Order,
        }
    }

    /// Notes a sound that is heard wherever the player looks.
    pub fn add(&mut self, sound: Sound) {
        if !self.everywhere.contains(&sound) {
            self.everywhere.push(sound);
        }
    }

    /// Notes an event of the tick that the prison has just run.
    pub fn note(&mut self, event: &Event, prison: &Prison) {
        match *event {
            Event::Bell(_) => self.add(Sound::Bell),
            Event::Hurt(id) => {
                prison.person(id).into_iter().for_each(|it| self.add_at(Sound::Blow, it.at()));
            }
            Event::Broken(at) => self.add_at(Sound::Smash, at),
            Event::MealsServed(at) => self.add_at(Sound::Meal, at),
            Event::Incident(incident) => match incident.kind {
                IncidentKind::Riot | IncidentKind::Breakout => self.add(Sound::Alarm),
                IncidentKind::Escape | IncidentKind::Death => self.add(Sound::Notice),
                IncidentKind::Fight | IncidentKind::Caught => {
                    self.add_at(Sound::Whistle, incident.at);
                }
                _ => {}
            },
            Event::GrantMet(_) => {
                [Sound::Success, Sound::Coins].into_iter().for_each(|it| self.add(it))
            }
            Event::Researched(_) => self.add(Sound::Success),
            Event::InDebt | Event::GrantForfeited(_) | Event::CrisisAnnounced(_) => {
                self.add(Sound::Notice);
            }
            Event::CrisisBegan(crisis) => self.add(match crisis.def().kind {
                CrisisKind::Fire => Sound::FireAlarm,
                CrisisKind::PowerCut => Sound::PowerCut,
                _ => Sound::Notice,
            }),
            Event::CrisisEnded(_) => self.add(Sound::Calm),
            Event::Ended(Ending::Won) => self.add(Sound::Victory),
            Event::Ended(_) => self.add(Sound::Defeat),
            _ => {}
        }
    }

    /// Takes in what was heard after this.
    pub fn merge(&mut self, later: Self) {
        later.everywhere.into_iter().for_each(|sound| self.add(sound));
        for (sound, (places, _)) in later.placed {
            places.into_iter().for_each(|at| self.add_at(sound, at));
        }
    }

    /// Each sound once, from the nearest place in view where it was made.
    pub fn cues(&self, listener: &Listener) -> impl Iterator<Item = Cue> {
        let nearest = |(sound, (places, _)): (&Sound, &(Vec<Pos>, usize))| {
            let cues = places.iter().filter_map(|at| listener.cue(*sound, *at));
            cues.max_by(|a, b| a.gain.total_cmp(&b.gain))
        };
        self.everywhere
            .iter()
            .map(|it| Cue::from(*it))
            .chain(self.placed.iter().filter_map(nearest))
    }

    fn add_at(&mut self, sound: Sound, at: Pos) {
        let (places, count) = self.placed.entry(sound).or_default();
        match places.get_mut(*count % MOST_PLACES) {
            Some(oldest) => *oldest = at,
            None => places.push(at),
        }
        *count += 1;
    }
}
