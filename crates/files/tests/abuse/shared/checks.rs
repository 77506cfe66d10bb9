//! What must hold for any input that is accepted, and for any refusal.

use std::sync::Arc;

use turnkey_audio::{GameKind, Sounds};
use turnkey_dungeon::Command;
use turnkey_files::source::{Diagnostic, Style};
use turnkey_files::{Game, Save};
use turnkey_grid::{Dir, Rng};
use turnkey_prison::{Diagnostics, Prison, Utility};

/// Plays a while, asks everything, and checks that the game can be saved and loaded again.
pub fn exercise(mut game: Game, steps: u32) {
    match &mut game {
        Game::Prison(prison) => {
            ask_everything(prison);
            (0..steps).for_each(|_| prison.tick());
            ask_everything(prison);
            prison.validate().unwrap();
        }
        Game::Dungeon(adventure) => {
            let mut rng = Rng::new(0);
            let aimed =
                [Command::Move, Command::Move, Command::Move, Command::Shoot, Command::Throw];
            let commands: Vec<_> =
                aimed.iter().flat_map(|aim| Dir::ALL.map(aim)).chain([Command::Back; 3]).collect();
            for _ in 0..steps {
                let events = adventure.game.play(*rng.pick(&commands).unwrap());
                events.iter().for_each(|event| _ = adventure.game.describe(event));
            }
        }
    }
    let loaded = Save::load_bytes("again", &game.to_save().to_bytes().unwrap()).unwrap();
    assert_eq!(loaded.hash(), game.hash());
}

/// Asks what the window's panels ask.
pub fn ask_everything(prison: &Prison) {
    let mut inquiry = prison.inquiry();
    for person in prison.people() {
        _ = (person.name(), person.doing(), person.pose(), person.record(), person.route());
        _ = (person.history(), person.strains(), person.action());
        _ = (inquiry.stuck(person), inquiry.troubles(person));
    }
    _ = (inquiry.status(), inquiry.alerts(), inquiry.work(), inquiry.labour());
    _ = (inquiry.research(), inquiry.programmes(), prison.beats(), prison.tunnels());
    _ = (prison.goals(), prison.score(), prison.deadline(), prison.price_of_help());
    prison.crises().iter().for_each(|it| _ = inquiry.event(*it));
    prison.riots().for_each(|report| _ = (report.cost(), report.causes(prison.content())));
    Utility::ALL.iter().for_each(|utility| _ = prison.networks(*utility));
}

/// A fault names a real place, and can be shown.
pub fn show(faults: &[Diagnostic]) {
    assert!(!faults.is_empty());
    for fault in faults {
        assert!(fault.line >= 1 && fault.column >= 1 && !fault.file.is_empty(), "{fault:?}");
        assert!(!fault.render(Style::Plain).contains('\0'), "{fault:?}");
    }
}

/// Decodes a sound file as a save would carry it, past every earlier check. Returns whether it plays.
pub fn listen(bytes: &[u8]) -> bool {
    let files = [("/sounds/music", b"file".as_slice()), ("file", bytes)];
    let files = files.map(|(path, bytes)| (path.to_owned(), Arc::from(bytes)));
    let music = Sounds::carried(&files.into()).music(GameKind::Prison, 0);
    match &music {
        Ok(clip) => {
            assert!(clip.frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
            assert!((8_000..=48_000).contains(&clip.rate) && clip.seconds() <= 300.0);
        }
        Err(fault) => assert!(fault.starts_with("The sound `file` cannot be played: "), "{fault}"),
    }
    music.is_ok()
}
