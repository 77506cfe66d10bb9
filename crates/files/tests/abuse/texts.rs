//! Scripts, Prison Architect saves and dungeon files, each with a few faults.

use std::path::Path;

use turnkey_files::dungeon::{Verdict, write_starter};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_files::{Game, Opening, open};
use turnkey_grid::Rng;

use crate::mutate::{fuzz, lossy, spoil};
use crate::shared::checks::{exercise, show};

const SCRIPT: &str = r#"new 20x18 levels 2 seed 3
floor 1,1 9,5 tiles
wall 1,1 9,5 fence
door 3,5 jail x
stairs 8,2
place 2,2 bed e
place 5,2 toilet s to 6,2
fill 3,3 cell
paint 10,10 16,16 yard
erase 10,10 11,11
preview demolish 0,0 4,4 all
undo
redo
stamp 12,5 with "wall 0,0 2,2; door 1,2" turn 90 mirror to 16,5
stamp 1,10 stock:cell
restore 0 12,2 13,2 wood/wall:brick/- 14,2 14,2 -/door:staff:y:shut/office
level 1
floor 6,1 9,4
level 0
spawn prisoner 3,3 2
hire guard 12,12
name 1 "Ann Other"
bed 2 2,2
send 1+2 15,15,0
lock 3,5 open
regime 22-6 lockup
tick 30
release all
search 1
lockdown on
path 3,3 8,2,1 as runaway
rewind 10
fire 3
tile 3,5
room 3,3
rooms
people
status
"#;

/// The lines that came with rule set 2.
const SECOND_SCRIPT: &str = include_str!("../frozen/2/lines.tk");

const PRISON: &str = r#"NumCellsX 12 NumCellsY 9
BEGIN Cells
  BEGIN "1 1" Mat BrickWall END BEGIN "2 1" Mat Fence END BEGIN "5 5" Mat Water END
  BEGIN "2 2" Mat WhiteTiles Room.i 4 Room.u 9 END BEGIN "2 3" Room.i 4 Room.u 9 END
END
BEGIN Rooms Size 1 BEGIN "[i 4]" Id.i 4 Id.u 9 RoomType Cell END END
BEGIN Objects
  BEGIN "[i 0]" Type Bed Pos.x 2.5 Pos.y 3 END
  BEGIN "[i 1]" Type RoadGate Pos.x 7.5 Pos.y 4.5 Or.x -1 Or.y 0 Mode LockedShut END
  BEGIN "[i 2]" Type Prisoner Pos.x 3.2 Pos.y 2.9 Cell.i 4 Cell.u 9 BEGIN Bio Forname "A B" Surname C END END
  BEGIN "[i 3]" Type Guard Pos.x 1.5 Pos.y 1.5 END
  BEGIN "[i 4]" Type Toilet Pos.x 2.5 Pos.y 2.5 END BEGIN "[i 5]" Type WindowLarge Pos.x 2 Pos.y 1.5 END
  BEGIN "[i 6]" Type PowerStation Pos.x 9.5 Pos.y 1.5 END BEGIN "[i 7]" Type BunkBed Pos.x 3.5 Pos.y 6 END
  BEGIN "[i 8]" Type Prisoner Category MaxSec BEGIN Bio Sentence 9 Served 4.5 END
    BEGIN Needs BEGIN Needs BEGIN "[i 0]" Type Food Charge 50 END END END END
END
TimeIndex 4000 BEGIN Finance Balance 100 END BEGIN Research BEGIN Dogs Progress 1 END END
BEGIN Electricity BEGIN "7 1" END END BEGIN Water BEGIN "3 3" END END BEGIN Patrols BEGIN "4 4" END BEGIN "4 5" END END
BEGIN Sectors BEGIN Sectors BEGIN "[i 0]" BottomRight.x 5 BottomRight.y 5 Centre.x 3 Centre.y 3 Zone StaffOnly
  BEGIN Stations BEGIN "[i 0]" END END END END END
BEGIN Regime BEGIN Normal "[i 8]" Yard "[i 9]" Work END END
"#;

const LISTED_DUNGEON: [(&str, &str); 3] = [
    (
        "dungeon.toml",
        "format = 1\nname = \"Listed\"\nstart = { room = \"a\", at = [1, 1] }\ntiles = \"tiles.lst\"\n",
    ),
    (
        "tiles.lst",
        "1 2 stock:floor stock:floor_2 # floors\n1 1 stock:wall_west\n2\n1 1 stock:corner_west\n3\n",
    ),
    ("rooms/a.toml", "size = [3, 2]\nmap = \"\"\"\n4, 1, 2\n3 2 0\n\"\"\"\n"),
];

pub(crate) fn open_and_play(path: &Path) {
    match open(path, &Opening::default()) {
        Ok(opened) => exercise(opened.game, 20),
        Err(faults) => show(&faults),
    }
}

#[test]
fn spoilt_scripts_fail_in_a_place_and_leave_a_sound_game() {
    let run = |bytes: &Vec<u8>| {
        let Ok(script) = Source::decode("a.tk", bytes) else { return 0 };
        let mut runner = Runner::without_saving([Form::Json, Form::Text][bytes.len() % 2]);
        let faults = runner
            .run(&script, Path::new(""))
            .filter_map(Result::err)
            .inspect(|faults| show(faults))
            .count();
        runner.game().cloned().into_iter().for_each(|game: Game| exercise(game, 20));
        faults
    };
    assert_eq!([SCRIPT, SECOND_SCRIPT].map(|script| run(&script.into())), [0, 0]);
    // Huge maps and long waits are allowed, and only slow.
    let is_quick = |bytes: &Vec<u8>| !lossy(bytes).contains("65536");
    fuzz(
        300,
        |rng| {
            Some(spoil(rng.pick(&[SCRIPT, SECOND_SCRIPT]).unwrap(), rng))
                .filter(is_quick)
                .unwrap_or_default()
        },
        lossy,
        |bytes| _ = run(bytes),
    );
}

#[test]
fn spoilt_prison_architect_saves_are_refused_or_sound() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.prison");
    std::fs::write(&path, PRISON).unwrap();
    open(&path, &Opening::default()).unwrap();
    fuzz(
        400,
        |rng| spoil(PRISON, rng),
        lossy,
        |bytes| {
            std::fs::write(&path, bytes).unwrap();
            open_and_play(&path);
            let mut career = Opening::default();
            career.career = true;
            open(&path, &career).map_or_else(|faults| show(&faults), |it| exercise(it.game, 20));
        },
    );
}

#[test]
fn spoilt_dungeon_files_are_refused_or_playable() {
    let folder = tempfile::tempdir().unwrap();
    let written = write_starter(folder.path()).unwrap();
    spoil_each_file(
        folder.path(),
        &written.iter().map(|file| folder.path().join(file)).collect::<Vec<_>>(),
    );
}

#[test]
fn spoilt_files_with_every_key_of_format_2_are_refused_or_playable() {
    let folder = tempfile::tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/2/dungeon");
    let names =
        ["dungeon", "rooms/hall", "rooms/nook", "rooms/cellar", "rooms/traps", "rooms/throne"];
    let files = names.map(|name| {
        let [from, to] =
            [&sample, folder.path()].map(|root| root.join(name).with_extension("toml"));
        turnkey_files::write_atomically(&to, &std::fs::read(from).unwrap()).unwrap();
        to
    });
    spoil_each_file(folder.path(), &files);
}

#[test]
fn spoilt_listings_and_maps_are_refused_or_playable() {
    let folder = tempfile::tempdir().unwrap();
    let files = LISTED_DUNGEON.map(|(name, text)| {
        turnkey_files::write_atomically(&folder.path().join(name), text.as_bytes()).unwrap();
        folder.path().join(name)
    });
    spoil_each_file(folder.path(), &files);
}

fn spoil_each_file(folder: &Path, files: &[std::path::PathBuf]) {
    open(folder, &Opening::default()).unwrap();
    let texts: Vec<_> = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let make = |rng: &mut Rng| {
        let index = rng.below(files.len() as u32) as usize;
        (index, spoil(&texts[index], rng))
    };
    fuzz(
        100,
        make,
        |(_, bytes)| lossy(bytes),
        |(index, bytes)| {
            std::fs::write(&files[*index], bytes).unwrap();
            if Verdict::of(folder).errors.is_empty() {
                exercise(open(folder, &Opening::default()).unwrap().game, 20);
            } else {
                open_and_play(folder);
            }
            std::fs::write(&files[*index], &texts[*index]).unwrap();
        },
    );
}
