//! Writes every sound and piece of music as a WAV file, to listen to after changing a recipe.
//!
//! `cargo run --release -p turnkey-sound --example record FOLDER`

use std::path::PathBuf;

use turnkey_platform::{Stopwatch, write_atomically};
use turnkey_sound::{Clip, GameKind, Sounds};

fn main() -> Result<(), String> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write to")?);
    let sounds = Sounds::default();
    for (place, game) in [(GameKind::Prison, "prison"), (GameKind::Dungeon, "dungeon")] {
        let (mut clips, started): (Vec<(String, Clip)>, _) = (Vec::new(), Stopwatch::start());
        sounds.make_all(place, |sound, takes| {
            let named = |(index, take)| (format!("{}_{}", sound.name(), index + 1), take);
            clips.extend(takes.into_iter().enumerate().map(named));
        });
        let bytes: usize = clips.iter().map(|(_, clip)| size_of_val(&clip.frames[..])).sum();
        println!("{game}: {} takes, {} MB, {:.0?}", clips.len(), bytes >> 20, started.elapsed());
        for turn in 0..sounds.pieces(place) {
            let started = Stopwatch::start();
            let piece = sounds.music(place, turn)?;
            println!("{game}: {:.0} s of music, {:.0?}", piece.seconds(), started.elapsed());
            clips.push((format!("music_{}", turn + 1), piece));
        }
        for (name, clip) in clips {
            let path = folder.join(game).join(name).with_extension("wav");
            write_atomically(&path, &clip.to_wav())
                .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        }
    }
    Ok(())
}
