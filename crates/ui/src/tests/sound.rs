//! What the window plays, and the settings for it.

use eframe::egui::Key;
use turnkey_sound::{Sound, Speakers, Volumes};

use super::player::{Player, built, scripted};

impl Player {
    /// Gives the window a buffer to play into, with no music.
    pub(super) fn listening(mut self) -> Self {
        let services = &mut self.window.state_mut().services;
        (services.audio.speakers, services.settings.sound.music) = (Speakers::into_buffer(), 0);
        self.frames(1);
        // The volumes rise from silence in the first moments.
        self.speakers().render(0.1);
        self
    }

    /// What has been played since the last call. Time then passes, so that anything may sound again.
    pub(super) fn heard(&mut self) -> Vec<Sound> {
        self.frames(2);
        let (clip, played) = self.speakers().render(1.5).unwrap();
        assert!(played.is_empty() || clip.peak() > 0.01, "{played:?} was not heard");
        self.skip(1.5);
        played
    }

    fn speakers(&mut self) -> &mut Speakers {
        &mut self.window.state_mut().services.audio.speakers
    }

    fn volumes(&self) -> Volumes {
        self.window.state().services.settings.sound
    }
}

#[test]
fn tools_sound_when_they_build_and_the_key_mutes_them() {
    let mut player = Player::paused_at(scripted("new 24")).listening();
    player.choose("Wall");
    assert_eq!(player.heard(), [Sound::Tool]);
    player.drag((10, 10), (14, 14));
    assert_eq!(player.heard(), [Sound::Wall]);
    player.press_with_ctrl(Key::Z);
    assert_eq!(player.heard(), [Sound::Undo]);

    player.press(Key::F8);
    assert!(player.reads("Sound is off. F8 turns it on again."));
    let before = built(player.prison());
    player.drag((10, 10), (14, 14));
    assert!(player.heard().is_empty() && built(player.prison()) != before);
    player.press(Key::F8);
    assert!(player.heard().is_empty() && player.reads("Sound is on."));
    assert!(!player.reads("Sound is off"));
    player.drag((10, 10), (14, 14));
    assert_eq!(player.heard(), [Sound::Refuse]);
    player.choose("Floor");
    player.drag((15, 11), (16, 13));
    assert_eq!(player.heard(), [Sound::Tool, Sound::Floor]);
}

#[test]
fn a_crowd_murmurs_only_while_time_runs() {
    let script = "new 24; wall 6,6 18,18; spawn prisoner 12,12 40";
    let mut player = Player::playing(script).listening();
    player.skip(1.0);
    assert!(matches!(player.speakers().loops()[..], [(Sound::Murmur, 0.5..)]));
    player.press(Key::Space);
    assert_eq!(player.speakers().loops(), []);
}

#[test]
fn a_volume_is_tried_at_once_and_remembered() {
    let mut player = Player::paused_at(scripted("new 24")).listening();
    player.press(Key::Escape);
    // Of the rows that have this choice, the last is for the alarms.
    for button in ["Settings", "Sound", "60%"] {
        player.choose(button);
    }
    assert_eq!(player.heard(), [Sound::Success]);
    player.choose("Muted");
    let expected = Volumes { muted: true, alarms: 60, music: 0, ..Volumes::default() };
    assert_eq!(player.restart().volumes(), expected);
}

#[test]
fn a_mod_replaces_a_sound_of_its_game() {
    let mut player = Player::at_title().listening();
    std::fs::create_dir(player.home.path().join("quiet")).unwrap();
    let manifest = player.write("quiet/mod.toml", "name = 'quiet'\nsounds = { tool = [] }");
    player.open(&manifest);
    player.choose("Wall");
    player.drag((30, 30), (33, 33));
    assert_eq!(player.heard(), [Sound::Wall]);
}
