//! Finding objects and rooms in the palette, and what it shows as locked.

use eframe::egui::Role;
use turnkey_prison::{ObjectKind, RoomType};

use super::player::Player;

pub(super) const PAGES: [&str; 8] =
    ["Living", "Food", "Leisure", "Work", "Reform", "Security", "Utilities", "Other"];

#[test]
fn every_object_and_room_is_on_exactly_one_page() {
    let objects: Vec<_> = ObjectKind::all().map(|it| &it.def().label).collect();
    let rooms: Vec<_> = RoomType::all().map(|it| &it.def().label).collect();
    for (tool, all) in [("Furniture", objects), ("Fill room", rooms)] {
        let (mut player, mut seen) = (Player::paused_in("new 24 rules 2"), Vec::new());
        player.choose(tool);
        for page in PAGES.into_iter().filter(|page| tool == "Furniture" || *page != "Utilities") {
            player.choose(page);
            seen.extend(player.names(Role::RadioButton));
        }
        for name in all {
            assert_eq!(seen.iter().filter(|it| *it == name).count(), 1, "{name}");
        }
    }
}

#[test]
fn the_pages_stay_where_they_are_and_a_search_looks_through_them_all() {
    let mut player = Player::paused_in("new 24 rules 2");
    player.choose("Furniture");
    let before = player.control("Food");
    player.choose("Leisure");
    assert_eq!(player.control("Food"), before);
    player.type_in("wash");
    player.frames(3);
    assert!(player.sees("Washing machine") && player.sees("Shower") && !player.sees("Sofa"));
    player.choose("Washing machine");
    player.click((12, 12));
    player.has_built("new 24 rules 2; place 12,12 washing_machine");
}

#[test]
fn what_is_locked_names_its_topic_and_leads_to_it() {
    for (clicks, topic) in [
        (&["Furniture", "Security", "Camera"][..], "Cameras"),
        (&["Fill room", "Leisure", "Gym"], "Fitness"),
        (&["Door", "Remote door"], "Remote doors"),
        (&["People", "Dog handler"], "Dogs"),
    ] {
        let mut player = Player::paused_in("new 24 career rules 2");
        let (locked, way) = clicks.split_last().unwrap();
        way.iter().for_each(|click| player.choose(click));
        assert!(player.reads(topic), "{locked}");
        player.choose(locked);
        assert!(player.highlighted(Role::RadioButton).contains(&topic.to_owned()), "{locked}");
        assert!(player.sees("Order for"));
    }
}

#[test]
fn a_sandbox_has_nothing_locked_and_offers_no_researchers() {
    let mut player = Player::paused_in("new 24 rules 2; wall 8,12 14,12");
    player.choose("People");
    assert!(player.sees("Dog handler") && !player.sees("Warden") && !player.sees("Research"));
    player.choose("Door");
    player.choose("Remote door");
    player.click((11, 12));
    player.has_built("new 24 rules 2; wall 8,12 14,12; door 11,12 remote");
}
