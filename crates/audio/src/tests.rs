//! What can be measured of Turnkey's own sounds: that they are there, level, smooth and not shrill.

use crate::recipe::{self, RECIPES};
use crate::synth::pitch;
use crate::{Clip, GameKind, Sound, Sounds, score};

const PLACES: [GameKind; 2] = [GameKind::Prison, GameKind::Dungeon];

/// The pitch at which a sine wave would change as fast, in hertz. It is high for a shrill sound.
fn brightness(clip: &Clip) -> f32 {
    let power: f32 = clip.frames.iter().map(|frame| frame[0].powi(2)).sum();
    let change: f32 = clip.frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).powi(2)).sum();
    (change / power).sqrt() * clip.rate as f32 / std::f32::consts::TAU
}

#[track_caller]
fn assert_pleasant(name: &str, clip: &Clip, level: f32) {
    assert!((level - 1.5..level + 0.1).contains(&clip.loudness()), "{name}: {}", clip.loudness());
    assert!(clip.peak() <= 0.801, "{name} peaks at {}", clip.peak());
    assert!((100.0..2_200.0).contains(&brightness(clip)), "{name}: {} Hz", brightness(clip));
}

#[test]
fn notes_have_their_pitches() {
    let pitches = ["A4", "C4", "F#3", "Bb2", "B5"].map(|name| pitch(name).round());
    assert_eq!(pitches, [440.0, 262.0, 185.0, 117.0, 988.0]);
}

#[test]
fn every_sound_but_the_music_has_a_recipe_and_there_is_no_other() {
    let mut names: Vec<_> = Sound::ALL[1..].iter().map(|sound| sound.name()).collect();
    names.sort_unstable();
    assert_eq!(names, RECIPES.keys().collect::<Vec<_>>());
}

#[test]
fn every_sound_is_level_and_mellow_and_has_no_click_at_its_ends() {
    for place in PLACES {
        let faults = Sounds::default().make_all(place, |sound, takes| {
            assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{sound:?} repeats a take");
            for clip in takes {
                assert_pleasant(sound.name(), &clip, recipe::of(sound).unwrap().level);
                assert!(clip.seconds() < sound.longest() as f32);
                let (first, last) = (clip.frames[0], clip.frames[clip.frames.len() - 1]);
                if sound.is_loop() {
                    let steps = clip.frames.windows(2).map(|it| (it[1][0] - it[0][0]).abs());
                    let usual = steps.sum::<f32>() / clip.frames.len() as f32;
                    assert!((first[0] - last[0]).abs() < 5.0 * usual, "{sound:?} has a seam");
                } else {
                    assert_eq!([first, last], [[0.0; 2]; 2], "{sound:?}");
                }
            }
        });
        assert_eq!(faults, [""; 0]);
    }
}

#[test]
fn each_game_has_three_quiet_pieces_which_differ_each_time_round() {
    let sounds = Sounds::default();
    for place in PLACES {
        assert_eq!(sounds.pieces(place), 3);
        let pieces = [0, 1, 2, 3].map(|turn| sounds.music(place, turn).unwrap());
        for piece in &pieces {
            assert_pleasant("music", piece, score::LEVEL);
            assert!((60.0..100.0).contains(&piece.seconds()), "{}", piece.seconds());
        }
        assert!(pieces[0] != pieces[3] && (pieces[0].seconds() - pieces[3].seconds()).abs() < 2.0);
    }
}
