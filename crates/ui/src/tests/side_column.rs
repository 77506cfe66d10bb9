//! How the alerts, the grant and the inspector share the right side of a small window.

use eframe::egui::{Key, Shape};
use turnkey_prison::{Grant, Role};

use super::layout::CAREER;
use super::player::Player;

/// The lines of text on the right through which the lower edge of a scroll area runs.
fn cut_lines(player: &Player) -> Vec<String> {
    let window = player.window.ctx.content_rect();
    let mut cut = Vec::new();
    for clipped in &player.window.output().shapes {
        let (Shape::Text(text), edge) = (&clipped.shape, clipped.clip_rect.bottom()) else {
            continue;
        };
        let is_in_column = text.pos.x > window.right() - 320.0 && edge < window.bottom();
        for row in text.galley.rows.iter().filter(|_| is_in_column) {
            let line = row.rect().translate(text.pos.to_vec2()).y_range();
            cut.extend(line.shrink(2.0).contains(edge).then(|| row.text()));
        }
    }
    cut
}

fn in_career(interface_scale: u16) -> Player {
    let mut player = Player::paused_in(CAREER);
    player.window.state_mut().services.settings.interface_scale = interface_scale;
    player.settle();
    player
}

#[test]
fn no_card_is_cut_in_the_middle_of_a_line() {
    for scale in [100, 110, 125] {
        let mut player = in_career(scale);
        for step in ["See what the infirmary lacks", " alerts", &Grant::all()[5].title] {
            assert_eq!(cut_lines(&player), [""; 0], "at {scale}%, before {step}");
            player.choose_with(step);
            player.settle();
        }
        assert_eq!(cut_lines(&player), [""; 0], "at {scale}%");
        let prisoner = player.prison().people().find(|it| it.role() == Role::Prisoner).unwrap();
        player.click_person(prisoner.id().0);
        player.settle();
        assert!(player.sees("Chance of reoffending"));
        assert_eq!(cut_lines(&player), [""; 0], "at {scale}%, with a prisoner's long card");
    }
}

#[test]
fn what_gives_way_folds_to_its_title_and_comes_back_at_a_click() {
    let mut player = in_career(100);
    let open = |player: &Player| ["GRANT 6 OF", "NOBODY CAN USE IT YET"].map(|it| player.sees(it));
    player.choose("See what the infirmary lacks");
    assert_eq!(open(&player), [false, true]);
    player.choose(&Grant::all()[5].title);
    assert_eq!(open(&player), [true, false]);
    player.choose("Infirmary");
    assert_eq!(open(&player), [false, true]);
    player.press(Key::Escape);
    assert_eq!(open(&player), [true, false]);
}

#[test]
fn a_rooms_card_opens_only_when_it_is_asked_for() {
    let mut player = Player::playing("new 24; wall 6,6 12,12");
    // This selects bare ground, where the room will be.
    player.click((9, 9));
    for tool in ["Fill room", "Furniture"] {
        player.choose(tool);
        player.click((9, 9));
        assert!(player.sees("1 room to fix") && !player.sees("No door: put one"), "{tool}");
    }
    player.choose("Inspect");
    player.click((7, 8));
    assert!(player.sees("No door: put one"));
}
