//! The `[sounds]` of a mod.

use turnkey_audio::{Clip, GameKind, Sound, Sounds};
use turnkey_files::mods::pack;
use turnkey_files::{Game, Save};
use turnkey_prison::Prison;

use crate::desk::Desk;

/// Two seconds at 22,050 Hz: a sine wave of 440 Hz on the left, and one of 660 Hz on the right.
const TONE: &[u8] = include_bytes!("tone.ogg");

fn wav(code: u16, channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let mut bytes = Clip { rate, frames: Vec::new() }.to_wav();
    bytes[20..22].copy_from_slice(&code.to_le_bytes());
    bytes[22..24].copy_from_slice(&channels.to_le_bytes());
    bytes[34..36].copy_from_slice(&bits.to_le_bytes());
    bytes[40..44].copy_from_slice(&(data.len() as u32).to_le_bytes());
    [&bytes, data].concat()
}

fn seconds(count: usize) -> Vec<u8> {
    wav(1, 1, 8_000, 8, &vec![130; 8_000 * count])
}

fn with_sounds(desk: &Desk, name: &str, table: &str) {
    desk.write(&format!("{name}/mod.toml"), format!("name = '{name}'\n[sounds]\n{table}"));
    desk.write(&format!("{name}/sounds/tone.ogg"), TONE);
    desk.write(&format!("{name}/sounds/hum.wav"), seconds(1));
}

fn sounds_of(prison: &Prison) -> Sounds {
    Sounds::carried(prison.content().files())
}

/// The file as it is played.
fn as_music(bytes: &[u8]) -> Clip {
    let desk = Desk::new();
    with_sounds(&desk, "loud", "music = 'file'");
    desk.write("loud/file", bytes);
    sounds_of(&desk.run("mod loud\nnew 8").unwrap().1).music(GameKind::Prison, 0).unwrap()
}

#[test]
fn an_ogg_file_keeps_its_length_and_its_two_sides() {
    let clip = as_music(TONE);
    assert_eq!((clip.rate, clip.frames.len()), (22_050, 44_100));
    let rises = |side: usize| {
        clip.frames.windows(2).filter(|it| it[0][side] < 0.0 && it[1][side] >= 0.0).count()
    };
    assert!(rises(0).abs_diff(880) <= 3 && rises(1).abs_diff(1_320) <= 3);
}

#[test]
fn a_wav_file_may_have_samples_of_any_usual_size() {
    let sixteenth: [(u16, u16, &[u8]); 5] = [
        (1, 8, &[120]),
        (1, 16, &[0, 0xf8]),
        (1, 24, &[0, 0, 0xf8]),
        (1, 32, &[0, 0, 0, 0xf8]),
        (3, 32, &(-0.0625_f32).to_le_bytes()),
    ];
    for (code, bits, sample) in sixteenth {
        assert_eq!(as_music(&wav(code, 1, 8_000, bits, sample)).frames, [[-0.0625; 2]], "{bits}");
    }
    assert_eq!(as_music(&wav(1, 2, 8_000, 8, &[136, 120])).frames, [[0.0625, -0.0625]]);
}

#[test]
fn a_loud_file_is_turned_down_to_suit_the_rest() {
    let square = [[255; 10], [0; 10]].as_flattened().repeat(400);
    assert_eq!(as_music(&wav(1, 1, 8_000, 8, &square)).loudness().round(), -20.0);
}

#[test]
fn a_later_mod_wins_and_sounds_are_saved_but_not_hashed() {
    let desk = Desk::new();
    with_sounds(&desk, "zed", "bell = 'sounds/tone.ogg'\ndoor = 'sounds/tone.ogg'");
    with_sounds(&desk, "abe", "door = ['sounds/hum.wav', 'sounds/tone.ogg']\nstep = []");
    let play = |mods: &str| desk.run(&format!("{mods}new 24\nspawn guard 3,3\ntick 50")).unwrap().1;
    let prison = play("mod zed\nmod abe\n");
    assert_eq!(prison.hash(), play("").hash());

    let saved = Save::from(&prison).to_bytes().unwrap();
    let Game::Prison(loaded) = Save::load_bytes("save", &saved).unwrap() else { panic!() };
    let sounds = sounds_of(&loaded);
    assert_eq!(sounds.paths(Sound::Bell).unwrap(), ["zed/sounds/tone.ogg"]);
    assert_eq!(sounds.paths(Sound::Door).unwrap(), ["abe/sounds/hum.wav", "abe/sounds/tone.ogg"]);
    assert_eq!((sounds.paths(Sound::Step), sounds.paths(Sound::Wall)), (Some(vec![]), None));
}

#[test]
fn a_packed_mod_has_the_sounds_that_it_names() {
    let desk = Desk::new();
    with_sounds(&desk, "loud", "bell = 'sounds/tone.ogg'");
    desk.write("loud/sounds/CREDITS.txt", "Mine");
    desk.write("loud.zip", pack(&desk.path("loud")).unwrap());
    let archive = zip::ZipArchive::new(std::fs::File::open(desk.path("loud.zip")).unwrap());
    assert_eq!(archive.unwrap().len(), 3);
    let sounds = |name| sounds_of(&desk.run(&format!("mod {name}\nnew 8")).unwrap().1);
    assert_eq!(sounds("loud.zip"), sounds("loud"));
    assert!(sounds("loud.zip").paths(Sound::Bell).is_some());
}

/// Every error and warning about a mod, as they are shown.
fn faults(desk: &Desk) -> String {
    let mut stack = turnkey_files::mods::Stack::default();
    let faults = stack.add(&desk.path("loud")).map_or_else(|faults| faults, |it| it.warnings);
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_bad_file_is_named_at_its_line_with_the_cause() {
    let mut flipped = TONE.to_vec();
    *flipped.last_mut().unwrap() ^= 1;
    let cases = [
        (b"ID3\x04 an MP3 file".to_vec(), "it is not an OGG or WAV file"),
        (seconds(11), "it lasts more than 10 seconds"),
        (seconds(0), "it holds no sound"),
        (seconds(1)[..4_000].to_vec(), "part of it is missing"),
        (TONE[..TONE.len() - 100].to_vec(), "part of it is missing"),
        (flipped, "it is damaged"),
        (TONE.repeat(2), "several files are joined in it"),
        (wav(1, 6, 8_000, 8, &[0; 6]), "it has 6 channels"),
        (wav(1, 1, 96_000, 8, &[0]), "its sample rate is 96000 Hz"),
        (wav(2, 1, 8_000, 4, &[0]), "neither Vorbis nor plain samples"),
        (wav(3, 1, 8_000, 32, &f32::NAN.to_le_bytes()), "a sample is not a number"),
        (vec![0; (8 << 20) + 1], "larger than the limit of 8 MB"),
    ];
    let desk = Desk::new();
    with_sounds(&desk, "loud", "bell = 'bad.wav'");
    for (bytes, cause) in cases {
        desk.write("loud/bad.wav", bytes);
        let shown = faults(&desk);
        assert!(shown.contains(cause) && shown.contains("mod.toml:3:8"), "{cause}: {shown}");
        assert!(!desk.check("loud").passed());
    }
}

#[test]
fn a_bad_table_is_explained() {
    let long = ["murmur", "grumble", "roar", "fire"].map(|it| format!("{it} = 'minute.wav'\n"));
    let too_much = format!("{}door = [{}]", long.concat(), "'ten.wav',".repeat(7));
    let too_many = format!("door = [{}]", "'ten.wav',".repeat(9));
    let cases = [
        ("bel = 'ten.wav'", "did you mean `bell`?"),
        ("chest = 'ten.wav'", "a prison has no sound `chest`"),
        ("bell = 3", "`bell` needs text"),
        ("bell = 'sounds/ton.ogg'", "did you mean `tone.ogg`?"),
        ("bell = '../music/mod.toml'", "mod.toml:3:8"),
        ("roar = ['ten.wav', 'ten.wav']", "`roar` takes at most one file"),
        (&too_many, "`door` takes at most 8 files"),
        (&too_much, "the sounds pass 300 seconds in all"),
    ];
    let desk = Desk::new();
    desk.write("loud/ten.wav", seconds(10));
    desk.write("loud/minute.wav", seconds(60));
    for (table, words) in cases {
        with_sounds(&desk, "loud", table);
        assert!(faults(&desk).contains(words), "{words}: {}", faults(&desk));
    }
    with_sounds(&desk, "loud", "");
    desk.write("loud/rows.toml", "[sounds]\nbell = 'ten.wav'");
    assert!(faults(&desk).contains("move [sounds] to mod.toml"), "{}", faults(&desk));
}
