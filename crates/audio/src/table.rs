//! The `[sounds]` table of a mod or a dungeon.

use turnkey_source::{Folder, Location, Value, did_you_mean, quoted};

use crate::decode::{MAX_FILE_BYTES, measure};
use crate::sounds::{MAX_TAKES, MAX_TOTAL_SECONDS, Recording};
use crate::{GameKind, Sound, Sounds};

impl Sounds {
    /// Reads the table that is written in the file `from`, and reports all that is wrong with it.
    pub fn read(folder: &Folder, from: &str, table: Value<'_>, place: GameKind) -> Self {
        let (mut sounds, mut total) = (Self::default(), 0.0);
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
                let Some((take, seconds)) = follow(folder, from, item, sound) else {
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
}

/// A file, and how long it lasts.
fn follow(folder: &Folder, from: &str, item: Value<'_>, sound: Sound) -> Option<(Recording, f32)> {
    let written = item.str()?;
    let file = folder.follow(from, written, MAX_FILE_BYTES, item.location())?;
    match measure(&file.bytes, sound.longest()) {
        Ok(seconds) => Some((Recording { path: file.path, bytes: file.bytes }, seconds)),
        Err(fault) => {
            let (cause, hint) = fault.explain();
            item.location().error(format!("cannot play {}: {cause}", quoted(written)), hint);
            None
        }
    }
}

/// An unknown name is only a warning, as unknown keys are: a later version may know it.
fn named(name: &str, key: Location<'_>, place: GameKind) -> Option<Sound> {
    let sound = Sound::named(name).filter(|sound| sound.is_heard_in(place));
    if sound.is_none() {
        let game = if place == GameKind::Prison { "a prison" } else { "a dungeon" };
        let hint = did_you_mean(name, Sound::all_in(place).map(Sound::name));
        key.warn(
            format!("{game} has no sound {}, so this is ignored", quoted(name)),
            hint.unwrap_or("the manual's page on sound lists the names".into()),
        );
    }
    sound
}
