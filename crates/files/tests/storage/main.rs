//! Everything that is read or written works without a disk.
//!
//! These tests are a program of their own, because a program has only one storage.

use std::path::{Path, PathBuf};
use std::sync::Once;

use turnkey_files::blueprint::{Entry, Library};
use turnkey_files::convert::{Bundle, Replace, from_tiled, tiled_kit};
use turnkey_files::dungeon::{Adventure, Verdict, write_starter};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_files::{Game, Opening, Save, SaveFolder, open, sample_prison};
use turnkey_platform::{Memory, install_storage};

/// The user's folder. The real disk has none of this name.
const HOME: &str = "/only in memory";
static MEMORY: Memory = Memory::new(HOME, |_, _| ());

/// Runs a test in a folder in memory, and checks that it left nothing on the disk.
fn in_memory(folder: &str, test: impl FnOnce(PathBuf)) {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| install_storage(&MEMORY));
    test(Path::new(HOME).join(folder));
    assert!(!Path::new(HOME).exists());
}

fn opened(path: &Path) -> Game {
    open(path, &Opening::default()).unwrap().game
}

#[test]
fn a_prison_is_saved_autosaved_listed_and_loaded() {
    in_memory("saves", |folder| {
        let (saves, mut prison) = (SaveFolder::user().unwrap(), sample_prison());
        assert_eq!(saves.root(), folder);
        Save::from(&prison).write(&saves.path_of("Wing")).unwrap();
        let mut hashes = vec![prison.hash()];
        for _ in 0..5 {
            prison.tick();
            saves.autosave("Wing", &Save::from(&prison)).unwrap();
            hashes.push(prison.hash());
        }
        let load = |path| Save::load(path).unwrap().hash();
        let entries = saves.list();
        let listed: Vec<_> = entries.iter().map(|it| (it.is_autosave, load(&it.path))).collect();
        assert_eq!(
            listed,
            [(true, hashes[5]), (true, hashes[4]), (true, hashes[3]), (false, hashes[0])]
        );
    });
}

#[test]
fn a_script_saves_and_exports_and_both_open_again() {
    in_memory("scripts", |folder| {
        let script = Source::new("plan.tk", "new 16\nwall 1,1 3,3\nsave a.tksave\nexport a.tk");
        for answer in Runner::new(Form::Silent).run(&script, &folder) {
            answer.unwrap();
        }
        assert_eq!(opened(&folder.join("a.tksave")).hash(), opened(&folder.join("a.tk")).hash());
    });
}

#[test]
fn a_dungeon_is_started_checked_and_packed() {
    in_memory("dungeons", |folder| {
        write_starter(&folder.join("cave")).unwrap();
        let bundle =
            Bundle::of_dungeon(&Adventure::open(&folder.join("cave"), 0).unwrap()).unwrap();
        bundle.write(&folder.join("cave.zip"), Replace::No).unwrap();
        assert!(bundle.write(&folder.join("cave"), Replace::No).is_err());
        bundle.write(&folder.join("cave"), Replace::Yes).unwrap();
        for name in ["cave", "cave.zip"] {
            assert_eq!(Verdict::of(&folder.join(name)).winnable, Some(true), "{name}");
        }
    });
}

#[test]
fn a_tiled_map_finds_its_tileset() {
    in_memory("tiled", |folder| {
        tiled_kit().write(&folder, Replace::No).unwrap();
        let bundle = from_tiled(&folder.join("room.tmx"), None).unwrap();
        assert!(bundle.files().any(|(name, _)| name == "rooms/room.toml"));
    });
}

#[test]
fn a_blueprint_is_saved_deleted_and_restored() {
    in_memory("blueprints", |folder| {
        let (library, starter) = (Library::new(folder), Entry::starters().remove(0));
        library.save(&starter.name, starter.blueprint.as_ref().unwrap()).unwrap();
        let deleted = library.delete(&starter.name).unwrap();
        assert_eq!(library.list(), []);
        deleted.restore().unwrap();
        assert_eq!(library.list(), [starter]);
    });
}
