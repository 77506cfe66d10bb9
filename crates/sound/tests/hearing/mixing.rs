//! Volumes, voices, music and files.

use std::sync::Arc;

use turnkey_sound::{Clip, Cue, GameKind, Kind, MAX_VOICES, Sound, Sounds, Speakers, Volumes};

use crate::studio::{FULL, NO_MUSIC, SILENT, Studio};

/// Sounds that are each replaced by some files.
fn replacing(sounds: &[(Sound, &[&[u8]])]) -> Sounds {
    let files = sounds.iter().flat_map(|(sound, files)| {
        let path = move |index| format!("{}{index}", sound.name());
        let list: String = (0..files.len()).map(|index| path(index) + "\n").collect();
        let own = files.iter().enumerate().map(move |(index, it)| (path(index), Arc::from(*it)));
        own.chain([(format!("/sounds/{}", sound.name()), Arc::from(list.as_bytes()))])
    });
    Sounds::carried(&files.collect())
}

/// A second of a tone, on the left alone.
fn tone() -> Vec<u8> {
    let frames = (0..8_000).map(|frame| [(frame as f32 * 0.3).sin(), 0.0]).collect();
    Clip { rate: 8_000, frames }.to_wav()
}

fn side(clip: &Clip, side: usize) -> f32 {
    Clip { rate: clip.rate, frames: clip.frames.iter().map(|it| [it[side]; 2]).collect() }
        .loudness()
}

#[test]
fn each_kind_follows_its_own_volume_and_no_other() {
    let mut studio = Studio::new(GameKind::Prison);
    let examples = [Sound::Refuse, Sound::Step, Sound::Success];
    let only = [
        Volumes { crowd: 0, alarms: 0, ..NO_MUSIC },
        Volumes { effects: 0, alarms: 0, ..NO_MUSIC },
        Volumes { effects: 0, crowd: 0, ..NO_MUSIC },
    ];
    for (volumes, own) in only.into_iter().zip(examples) {
        studio.volumes = volumes;
        for sound in examples {
            studio.wait(2.0);
            assert_eq!(studio.play(sound).clip.loudness() > -40.0, sound == own, "{sound:?}");
        }
    }
    let mut at = |master, effects| {
        studio.volumes = Volumes { master, effects, ..NO_MUSIC };
        studio.wait(2.0);
        studio.play(Sound::Refuse).clip.loudness().round()
    };
    assert_eq!([at(100, 100), at(50, 100), at(50, 50), at(255, 255)], [-26.0, -38.0, -50.0, -26.0]);
}

#[test]
fn the_mute_silences_what_is_playing_and_the_music_goes_on_after_it() {
    let mut studio = Studio::new(GameKind::Dungeon);
    studio.volumes = FULL;
    assert!(studio.play(Sound::Victory).clip.loudness() > -30.0);
    studio.volumes.muted = true;
    studio.wait(0.1);
    assert_eq!(studio.play(Sound::Blast).clip.peak(), 0.0);
    studio.volumes.muted = false;
    studio.wait(4.0);
    assert!(studio.wait(3.0).clip.loudness() > -35.0 && studio.speakers.voices() == 1);
}

#[test]
fn every_sound_at_once_from_loud_files_does_not_clip_and_leaves_room_for_an_alarm() {
    let (mut studio, tone) = (Studio::new(GameKind::Dungeon), tone());
    let files = [tone.as_slice()];
    let all: Vec<_> = Sound::all_in(GameKind::Dungeon).map(|sound| (sound, &files[..])).collect();
    (studio.sounds, studio.volumes) = (replacing(&all), FULL);
    let din = studio.run(3.0, |_, _, speakers| {
        let others = Sound::all_in(GameKind::Dungeon).filter(|it| it.kind() != Kind::Alarms);
        others.for_each(|sound| speakers.play(Cue { pan: -1.0, ..sound.into() }));
    });
    assert!(din.clip.peak() > 0.89, "the limiter had nothing to do: {}", din.clip.peak());
    assert!((20..=MAX_VOICES).contains(&din.most_voices), "{}", din.most_voices);
    assert_eq!(studio.play(Sound::Alarm).played, [Sound::Alarm]);
}

#[test]
fn the_background_leaves_voices_for_what_the_player_does() {
    let mut studio = Studio::new(GameKind::Prison);
    let take = studio.run(0.05, |_, _, speakers| {
        for step in 0..40_u8 {
            speakers.play(Cue { delay: step.into(), is_background: true, ..Sound::Door.into() });
        }
        speakers.play(Sound::Wall);
    });
    assert_eq!((take.count(Sound::Door), take.count(Sound::Wall)), (12, 1));
}

#[test]
fn a_bell_at_every_frame_rings_once_in_eight_seconds() {
    let take = Studio::new(GameKind::Prison).run(20.0, |_, _, speakers| speakers.play(Sound::Bell));
    assert_eq!(take.played, [Sound::Bell; 3]);
}

#[test]
fn a_file_replaces_a_sound_and_a_broken_one_is_told_of() {
    let mut studio = Studio::new(GameKind::Prison);
    studio.sounds =
        replacing(&[(Sound::Wall, &[&tone()]), (Sound::Door, &[]), (Sound::Floor, &[b"RIFF"])]);
    let wall = studio.play(Sound::Wall).clip;
    assert!(side(&wall, 0) > -25.0 && side(&wall, 1) < SILENT);
    studio.wait(1.0);
    assert_eq!(studio.play(Sound::Door).clip.peak(), 0.0);
    assert!(side(&studio.play(Sound::Floor).clip, 1) > -30.0);
    assert_eq!(
        studio.faults,
        ["The sound `floor0` cannot be played: it is not an OGG or WAV file."]
    );
}

#[test]
fn one_piece_of_music_loops_and_several_take_turns_with_a_rest() {
    let (mut studio, tone) = (Studio::new(GameKind::Prison), tone());
    (studio.sounds, studio.volumes) = (replacing(&[(Sound::Music, &[&tone])]), FULL);
    studio.wait(3.0);
    assert!(studio.wait(1.0).clip.loudness() > -25.0 && studio.speakers.idle_seconds().is_none());

    studio.sounds = replacing(&[(Sound::Music, &[&tone, &tone])]);
    studio.wait(2.0);
    assert_eq!(studio.speakers.idle_seconds().unwrap().round(), 19.0);
    // The same files, read again, do not start the music afresh.
    studio.sounds = replacing(&[(Sound::Music, &[&tone, &tone])]);
    assert!(studio.wait(18.5).clip.loudness() < SILENT);
    assert!(studio.wait(1.5).clip.loudness() > -25.0);
}

#[test]
fn without_an_output_nothing_is_made_or_played() {
    let mut speakers = Speakers::default();
    assert!(speakers.update(0.0, GameKind::Prison, &Sounds::default(), FULL).is_empty());
    speakers.play(Sound::Bell);
    speakers.set_loops([1.0; 4]);
    assert!(!speakers.is_listening() && speakers.idle_seconds().is_none());
    assert_eq!((speakers.voices(), speakers.render(1.0)), (0, None));
}

#[test]
fn the_manual_lists_every_sound() {
    let manual = include_str!("../../../../docs/sound.md");
    for sound in Sound::ALL {
        assert!(manual.contains(&format!("`{}`", sound.name())), "{sound:?}");
    }
}
