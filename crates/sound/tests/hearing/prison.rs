//! Prisons, heard from above.

use turnkey_files::Game;
use turnkey_grid::Pos;
use turnkey_prison::{Command, Event, Prison, Tick};
use turnkey_sound::{Ambience, Earshot, GameKind, Heard, Listener, Sound};

use crate::studio::{FULL, SILENT, Studio, Take, scripted};

const CLOSE: Listener = Listener { focus: [20.0, 20.0], level: 0, right: [1.0, 0.0], reach: 14.0 };

fn prison(script: &str) -> Prison {
    let Game::Prison(prison) = scripted(script) else { panic!("it is no prison") };
    *prison
}

/// Runs a prison at its normal speed.
fn listen(
    studio: &mut Studio,
    prison: &mut Prison,
    at: Listener,
    danger: u8,
    seconds: f32,
) -> Take {
    let (mut ambience, mut earshot, mut due) = (Ambience::default(), Earshot::default(), 0.0);
    studio.run(seconds, |_, now, speakers| {
        let (mut events, mut heard) = (Vec::new(), Heard::default());
        prison.tick_with(|event| events.push(event));
        events.iter().for_each(|event| heard.note(event, prison));
        heard.cues(&at).for_each(|cue| speakers.play(cue));
        if now >= due {
            (earshot, due) = (Earshot::of(prison, &at), now + Earshot::SECONDS);
            assert!(earshot.asked() <= 256, "{} asked", earshot.asked());
        }
        ambience.play(prison, &earshot, danger, &at, speakers);
    })
}

fn gain_of(studio: &Studio, sound: Sound) -> f32 {
    studio.speakers.loops().iter().find(|(it, _)| *it == sound).map_or(0.0, |(_, gain)| *gain)
}

#[test]
fn an_empty_prison_is_silent_but_for_the_bell() {
    let (mut studio, mut prison) =
        (Studio::new(GameKind::Prison), prison("new 40; regime 9-10 yard"));
    (0..Tick::HOUR - 40).for_each(|_| prison.tick());
    assert!(listen(&mut studio, &mut prison, CLOSE, 0, 1.5).clip.loudness() < SILENT);
    let take = listen(&mut studio, &mut prison, CLOSE, 0, 1.5);
    assert_eq!((take.played, take.clip.loudness().round()), (vec![Sound::Bell], -24.0));
}

#[test]
fn someone_who_walks_in_through_a_door_is_heard_on_each_floor_and_at_the_door() {
    for (kind, sound) in [("plain", Sound::Door), ("jail", Sound::Gate)] {
        let script = format!(
            "new 40; floor 20,16 28,24; wall 20,16 28,24; door 20,20 {kind}; spawn guard 13,20; send 1 27,20"
        );
        let mut studio = Studio::new(GameKind::Prison);
        let mut take = listen(&mut studio, &mut prison(&script), CLOSE, 0, 4.5);
        assert_eq!(take.count(sound), 1, "{:?}", take.played);
        assert!((6..=8).contains(&(take.played.len() - 1)), "{:?}", take.played);
        take.played.dedup();
        let ends = (take.played[0], take.played[take.played.len() - 1]);
        assert_eq!(ends, (Sound::StepOutside, Sound::Step));

        for away in [Listener { reach: 90.0, ..CLOSE }, Listener { level: 1, ..CLOSE }] {
            assert_eq!(listen(&mut studio, &mut prison(&script), away, 0, 4.5).played, []);
        }
    }
}

#[test]
fn the_murmur_follows_the_zoom_the_view_and_the_danger() {
    let mut studio = Studio::new(GameKind::Prison);
    let crowd = prison("new 200; wall 12,12 28,28; spawn prisoner 20,20 80");
    studio.volumes.effects = 0;
    let mut hear = |at, danger| {
        listen(&mut studio, &mut crowd.clone(), at, danger, 3.0);
        let loudness = listen(&mut studio, &mut crowd.clone(), at, danger, 2.0).clip.loudness();
        (loudness, gain_of(&studio, Sound::Murmur), gain_of(&studio, Sound::Grumble))
    };
    let (near, calm, no_grumble) = hear(CLOSE, 0);
    assert!(near > -32.0 && calm > 0.95 && no_grumble == 0.0, "{near} {calm}");
    let middling = hear(Listener { reach: 56.0, ..CLOSE }, 0).0;
    let far = hear(Listener { reach: 400.0, ..CLOSE }, 0).0;
    assert!(near > middling + 3.0 && middling > far + 5.0 && far > -50.0, "{middling} {far}");
    let (tense, murmur, grumble) = hear(CLOSE, 75);
    assert!(tense > near && murmur < 0.3 && grumble > 0.95, "{tense} {murmur} {grumble}");
    assert!(hear(Listener { focus: [150.0, 150.0], ..CLOSE }, 75).0 < SILENT);
}

#[test]
fn what_breaks_is_heard_once_from_the_nearest_place_and_on_its_side() {
    let (prison, mut heard) = (prison("new 99"), Heard::default());
    for x in [90, 12, 30, 11] {
        heard.note(&Event::Broken(Pos::new(x, 20, 0)), &prison);
    }
    let cues: Vec<_> = heard.cues(&CLOSE).collect();
    assert!(matches!(cues[..], [cue] if cue.sound == Sound::Smash && cue.pan < -0.4), "{cues:?}");
    assert!(heard.cues(&Listener { right: [-1.0, 0.0], ..CLOSE }).all(|cue| cue.pan > 0.4));
    assert_eq!(heard.cues(&Listener { focus: [60.0, 60.0], ..CLOSE }).count(), 0);
}

#[test]
fn a_riot_raises_the_alarm_and_roars() {
    let mut prison = prison(
        "new 40 rules 2; wall 12,12 28,28 perimeter floor; spawn prisoner 20,20 60 high; spawn guard 14,14 4",
    );
    let begins = |prison: &Prison| {
        let mut ahead = prison.clone();
        (0..20).for_each(|_| ahead.tick());
        ahead.riots().len() > 0
    };
    while !begins(&prison) {
        (0..20).for_each(|_| prison.tick());
        assert!(prison.now().day() < 6, "there was no riot");
    }
    let (mut studio, mut unheard) = (Studio::new(GameKind::Prison), prison.clone());
    let take = listen(&mut studio, &mut prison, CLOSE, 85, 10.0);
    assert!(take.count(Sound::Alarm) == 1 && take.count(Sound::Blow) > 0, "{:?}", take.played);
    assert!(gain_of(&studio, Sound::Roar) > 0.5, "{:?}", studio.speakers.loops());
    (0..200).for_each(|_| unheard.tick());
    assert_eq!(prison.hash(), unheard.hash());
}

#[test]
fn a_fire_rings_its_alarm_and_crackles() {
    let mut prison = prison("new 40 rules 2; floor 16,16 24,24 wood; place 20,20 table");
    let fire = prison.content().crises().find(|it| it.name() == "fire").unwrap();
    prison.execute(Command::Announce(fire, Some(Pos::new(20, 20, 0)))).unwrap();
    while prison.now().0 + 20 < prison.crises()[0].starts.0 {
        prison.tick();
    }
    let mut studio = Studio::new(GameKind::Prison);
    assert_eq!(listen(&mut studio, &mut prison, CLOSE, 0, 3.0).count(Sound::FireAlarm), 1);
    assert!(gain_of(&studio, Sound::Fire) > 0.3);
}

#[test]
fn fifty_thousand_people_use_a_bounded_number_of_voices_and_do_not_clip() {
    let mut prison = prison("new 400; spawn prisoner 200,200 50000; send all 200,20");
    let (mut studio, middle) = (Studio::new(GameKind::Prison), [200.0, 200.0]);
    studio.volumes = FULL;
    let near = listen(&mut studio, &mut prison, Listener { focus: middle, ..CLOSE }, 60, 2.0);
    let all = Listener { focus: middle, reach: 300.0, ..CLOSE };
    let far = listen(&mut studio, &mut prison, all, 60, 1.0);
    assert!(near.clip.loudness() > -30.0 && far.clip.loudness() > -45.0);
    assert!(near.most_voices <= 9, "{} voices", near.most_voices);

    let everyone: Vec<_> = prison.people().map(|person| Event::Hurt(person.id())).collect();
    let brawl = studio.run(2.0, |_, _, speakers| {
        let mut heard = Heard::default();
        everyone.iter().for_each(|event| heard.note(event, &prison));
        let last = prison.people().last().unwrap().at();
        let there = Listener { focus: [last.x as f32, last.y as f32], ..CLOSE };
        heard.cues(&there).for_each(|cue| speakers.play(cue));
    });
    assert_eq!(brawl.played, [Sound::Blow; 20]);
}
