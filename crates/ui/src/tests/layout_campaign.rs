//! The tours of utilities, research, reform, events and scenarios.

use eframe::egui::Key;
use turnkey_prison::Topic;

use super::layout::{paused_at, paused_in};
use super::palette::PAGES;
use super::player::once;
use super::reform::{CLASS, WORKSHOP};
use super::research::OFFICE;
use super::scenarios::scenario;
use super::tour::{Display, Tour};

/// A kitchen that is supplied, showers that are not, and a cable that goes upstairs.
const WIRED: &str = "new 40x32 rules 2; wall 14,6 22,13 floor; wall 22,6 30,13 floor; door 18,13 staff; \
    door 26,13 remote; fill 18,10 kitchen; place 15,7 cooker; place 19,7 fridge; place 15,11 sink; \
    place 18,9 lamp; fill 26,10 showers; place 24,7 shower to 28,7; place 26,10 lamp; place 28,11 sprinkler; \
    place 6,8 generator; place 6,14 pump; cable 7,9 7,14; connect 18,10; wall 14,18 24,25 floor; \
    door 19,18; fill 19,22 common_room; place 16,21 sofa e; place 21,20 treadmill; place 22,23 tv; \
    place 19,22 lamp; place 16,19 camera; cable 7,14 10,14; cable 14,20 14,24; stairs 28,20; \
    cable 26,20 28,20; cable 28,20,1 28,20,1; place 11,16 floodlight; spawn guard 12,12";

pub(super) fn utilities(display: Display) -> Tour {
    let mut tour = paused_in(display, WIRED);
    tour.look("wired");
    tour.player.click((19, 23));
    tour.look("wired room");
    tour.player.click((24, 7));
    tour.look("wired object");
    tour.player.press(Key::Escape);
    tour.player.choose("Overlays");
    for theme in ["Power", "Water", "Sight", "Contraband"] {
        tour.choose("wired", theme);
    }
    tour.player.choose("Overlays");
    tour.player.choose("Connect");
    tour.player.point_at((19, 23));
    tour.look("wired Connect");
    for control in ["Cable", "Demolish", "Only pipes", "Furniture", "Utilities", "Floodlight"] {
        tour.choose("wired", control);
    }
    tour.player.point_at((26, 17));
    tour.look("wired reach");
    tour
}

pub(super) fn the_night(display: Display) -> Tour {
    let mut tour = paused_in(display, &format!("{WIRED}; connect 19,22; tick 17000"));
    tour.look("night");
    tour
}

pub(super) fn the_palettes(display: Display) -> Tour {
    let mut tour = paused_in(display, OFFICE);
    for tool in ["Furniture", "Fill room"] {
        tour.player.choose(tool);
        for page in PAGES.into_iter().filter(|page| tool == "Furniture" || *page != "Utilities") {
            tour.choose(tool, page);
        }
    }
    for tool in ["People", "Door"] {
        tour.choose("locked", tool);
    }
    tour
}

pub(super) fn research(display: Display) -> Tour {
    let orders = "hire warden 13,14; research administration; tick 6500; research parole; research faith; \
        research cameras; tick 12000";
    let mut tour = paused_in(display, &format!("{OFFICE}; {orders}"));
    tour.choose("career", "Research");
    // The tree scrolls in a short window, and only its first rows are sure to be in sight.
    let is_in_sight = |topic: &Topic| topic.index() < 2 || display.interface_scale == 100;
    for topic in ["prison_labour", "cameras", "model_prison"].map(|it| Topic::named(it).unwrap()) {
        if is_in_sight(&topic) {
            tour.choose("research", &topic.def().label);
        }
    }
    for control in ["Reform", "Jobs", "Parole", "Money"] {
        tour.choose("research", control);
    }
    tour
}

pub(super) fn reform(display: Display) -> Tour {
    let mut tour = paused_in(display, &format!("{CLASS}; hire teacher 11,9; tick 2400"));
    tour.player.click_person(1);
    tour.choose("class", "Reform");
    tour.choose("class", "Jobs");
    tour.player.choose("Lists");
    tour.choose("class", "All staff");
    tour
}

pub(super) fn contraband(display: Display) -> Tour {
    let crowded = format!(
        "{WORKSHOP}; spawn prisoner 12,20 30 high; spawn guard 12,20 8; policy searches twice"
    );
    let mut tour = paused_at(display, once(&crowded, |prison| prison.finds().len() > 1));
    tour.player.choose("Overlays");
    tour.choose("finds", "Contraband");
    tour
}

pub(super) fn events(display: Display) -> Tour {
    let script = format!("{WIRED}; fire 1; event fire 15,7; event inspection; event power_cut");
    let mut tour = paused_in(display, &script);
    tour.look("events announced");
    tour.player.choose("As fast as possible");
    tour.player.wait_until(|player| player.prison().fires().count() > 5);
    tour.player.press(Key::Space);
    tour.look("events fire");
    tour.player.click((19, 23));
    tour.look("events beside a card");
    tour
}

pub(super) fn a_scenario(display: Display) -> Tour {
    let mut tour = paused_at(display, scenario("corner"));
    tour.player.choose_with("Score ");
    tour.choose("scenario", "Wall");
    tour.player.choose("As fast as possible");
    tour.player.wait_until(|player| player.sees("Time is up"));
    tour.look("scenario ending");
    tour
}
