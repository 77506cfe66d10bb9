//! The `[sounds]` table of a mod or a dungeon.

use std::collections::BTreeMap;

use turnkey_source::{Folder, Location, Value, did_you_mean, quoted};

use crate::decode::{Fault, decode};
use crate::sounds::{MAX_TAKES, MAX_TOTAL_SECONDS, Recording};
use crate::{Place, Sound, Sounds};

const MAX_FILE_BYTES: u64 = 8 << 20;

/// Reads `[sounds]` tables. It decodes a file to find its faults, but only once.
#[derive(Debug, Default)]
pub struct SoundLoader {
    /// The seconds in each file, by its path and the most that it was allowed.
    lengths: BTreeMap<(String, u32), Result<f32, Fault>>,
}

impl SoundLoader {
    /// Reads the table that is written in the file `from`, and reports all that is wrong with it.
    pub fn read(&mut self, folder: &Folder, from: &str, table: Value<'_>, place: Place) -> Sounds {
        let (mut sounds, mut total) = (Sounds::default(), 0.0);
        for (key, value) in table.table().iter().flat_map(|table| table.entries()) {
            let Some(sound) = named(value.key(), key, place) else { continue };
            let (items, mut takes) = (value.one_or_many(), Vec::new());
            let most = if sound.is_loop() { 1 } else { MAX_TAKES };
            if let Some(extra) = items.get(most) {
                let files = if most == 1 { "one file".into() } else { format!("{most} files") };
                let message = format!("{} takes at most {files}", quoted(sound.name()));
                extra.location().error(message, "leave this one out");
            }
            for item in items.into_iter().take(most) {
                let Some((take, seconds)) = self.follow(folder, from, item, sound) else {
                    continue;
                };
                let was_within = total <= MAX_TOTAL_SECONDS;
                total += if sound == Sound::Music { 0.0 } else { seconds };
                if was_within && total > MAX_TOTAL_SECONDS {
                    let message = format!("the sounds pass {MAX_TOTAL_SECONDS} seconds in all");
                    item.location().error(message, "use fewer or shorter files; music is apart");
                }
                takes.push(take);
            }
            sounds.0.insert(sound, takes);
        }
        sounds
    }

    fn follow(
        &mut self,
        folder: &Folder,
        from: &str,
        item: Value<'_>,
        sound: Sound,
    ) -> Option<(Recording, f32)> {
        let (written, longest) = (item.str()?, sound.longest());
        let file = folder.follow(from, written, MAX_FILE_BYTES, item.location())?;
        let measure = || decode(&file.bytes, longest).map(|clip| clip.seconds());
        match self.lengths.entry((file.path.clone(), longest)).or_insert_with(measure) {
            Ok(seconds) => Some((Recording { path: file.path, bytes: file.bytes }, *seconds)),
            Err(fault) => {
                let (cause, hint) = fault.explain();
                item.location().error(format!("cannot play {}: {cause}", quoted(written)), hint);
                None
            }
        }
    }
}

/// An unknown name is only a warning, as unknown keys are: a later version may know it.
fn named(name: &str, key: Location<'_>, place: Place) -> Option<Sound> {
    let sound = Sound::named(name).filter(|sound| sound.is_heard_in(place));
    if sound.is_none() {
        let game = if place == Place::Prison { "a prison" } else { "a dungeon" };
        let hint = did_you_mean(name, Sound::all_in(place).map(Sound::name));
        key.warn(
            format!("{game} has no sound {}, so this is ignored", quoted(name)),
            hint.unwrap_or("the manual's page on sound lists the names".into()),
        );
    }
    sound
}
