//! The sounds of one game: Turnkey's own, but for those that its files replace.

use std::collections::BTreeMap;
use std::sync::Arc;

use turnkey_source::quoted;

use crate::decode::{Fault, decode};
use crate::{Clip, GameKind, Sound, recipe, score};

/// The most files for one sound.
pub(crate) const MAX_TAKES: usize = 8;
/// The most seconds in all of a table's files but the music, as those are in memory together.
pub(crate) const MAX_TOTAL_SECONDS: f32 = 300.0;
/// A file may be so many decibels louder than the sound that it replaces.
const ALLOWANCE: f32 = 3.0;
/// Among a prison's files, this and a sound's name lead to a list of paths, one to a line. No mod's
/// own file has such a path, as those begin with the mod's name.
const INDEX: &str = "/sounds/";

type Files = BTreeMap<String, Arc<[u8]>>;

/// One file that stands in for a sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    pub(crate) path: String,
    pub(crate) bytes: Arc<[u8]>,
}

/// The files that replace sounds. The default has none, and so gives Turnkey's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sounds(pub(crate) BTreeMap<Sound, Vec<Recording>>);

impl Sounds {
    /// The entries to keep with a mod's files, whose paths start with `prefix`, so that
    /// [`Self::carried`] finds these sounds among them. A later mod's entries replace them.
    pub fn index(&self, prefix: &str) -> impl Iterator<Item = (String, Arc<[u8]>)> {
        self.0.iter().map(move |(sound, takes)| {
            let paths: String = takes.iter().flat_map(|take| [prefix, &take.path, "\n"]).collect();
            (format!("{INDEX}{}", sound.name()), paths.as_bytes().into())
        })
    }

    /// The sounds among the files of a prison's mods.
    pub fn carried(files: &Files) -> Self {
        let recording = |path: &str| Recording {
            path: path.into(),
            bytes: files.get(path).cloned().unwrap_or_default(),
        };
        let entry = |&sound: &Sound| {
            let paths = String::from_utf8_lossy(files.get(&format!("{INDEX}{}", sound.name()))?);
            Some((sound, paths.lines().take(MAX_TAKES).map(recording).collect()))
        };
        Self(Sound::ALL.iter().filter_map(entry).collect())
    }

    /// The paths of the files that replace a sound, if any do.
    pub fn paths(&self, sound: Sound) -> Option<Vec<&str>> {
        Some(self.0.get(&sound)?.iter().map(|take| take.path.as_str()).collect())
    }

    /// Whether these are the very same files. Unlike `==`, it reads none of their bytes.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let same = |a: &Recording, b: &Recording| Arc::ptr_eq(&a.bytes, &b.bytes);
        self.0.keys().eq(other.0.keys())
            && self.0.values().zip(other.0.values()).all(|(ours, theirs)| {
                ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| same(a, b))
            })
    }

    /// Whether the music is the same, whatever else differs.
    pub fn has_same_music(&self, other: &Self) -> bool {
        self.0.get(&Sound::Music) == other.0.get(&Sound::Music)
    }

    /// Makes the takes of every sound of a game but its music, and hands them over one sound at a
    /// time. It returns a sentence for each file that could not be used, as can happen with the
    /// files of a damaged save. Turnkey's own sound is then made.
    pub fn make_all(&self, place: GameKind, mut made: impl FnMut(Sound, Vec<Clip>)) -> Vec<String> {
        let (mut faults, mut seconds) = (Vec::new(), 0.0);
        for sound in Sound::all_in(place) {
            let Some(recipe) = recipe::of(sound) else { continue };
            let mut play = |take: &Recording| {
                let clip = take.clip(sound, recipe.level)?;
                seconds += clip.seconds();
                // Each mod is within the limit, but a stack of them may not be.
                match seconds > 2.0 * MAX_TOTAL_SECONDS {
                    true => {
                        Err(take.fault(&format!("the sounds pass {seconds:.0} seconds in all")))
                    }
                    false => Ok(clip),
                }
            };
            let replaced = self.0.get(&sound).map(|takes| takes.iter().map(&mut play).collect());
            let clips = replaced.and_then(|it: Result<_, _>| it.map_err(|it| faults.push(it)).ok());
            made(sound, clips.unwrap_or_else(|| recipe.takes(sound, place)));
        }
        faults
    }

    /// How many pieces of music take turns.
    pub fn pieces(&self, place: GameKind) -> usize {
        self.0.get(&Sound::Music).map_or_else(|| score::all(place).len(), Vec::len)
    }

    /// The piece of music whose turn it is. Turnkey's own are played a little differently in each
    /// turn. Without any piece, or with a file that cannot be used, the answer is why.
    pub fn music(&self, place: GameKind, turn: usize) -> Result<Clip, String> {
        let index = turn.checked_rem(self.pieces(place)).ok_or("There is no music.")?;
        match self.0.get(&Sound::Music) {
            Some(takes) => takes[index].clip(Sound::Music, score::LEVEL),
            None => Ok(score::all(place)[index].perform(turn as u64)),
        }
    }
}

impl Recording {
    fn clip(&self, sound: Sound, level: f32) -> Result<Clip, String> {
        let explain = |fault: Fault| self.fault(&fault.explain().0);
        let mut clip = decode(&self.bytes, sound.longest()).map_err(explain)?;
        clip.level(level + ALLOWANCE, 1.0);
        // A fade would put a dip in a loop that its author has made seamless.
        if !sound.is_loop() && sound != Sound::Music {
            clip.soften_ends(0.001, 0.005);
        }
        Ok(clip)
    }

    fn fault(&self, cause: &str) -> String {
        format!("The sound {} cannot be played: {cause}.", quoted(&self.path))
    }
}
