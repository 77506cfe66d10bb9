//! Everything fits in a small window, and the scene really shows behind it.

use eframe::egui::{Key, Order, Rect, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::player::{Player, scripted};
use crate::prison::Tool;

/// Asserts that all panels and dialogs are inside the window, and that no panel covers another.
#[track_caller]
fn assert_fits(player: &Player, what: &str) {
    let ctx = &player.window.ctx;
    let areas: Vec<(Order, Rect)> = ctx.memory(|memory| {
        let shown = memory.layer_ids().filter(|layer| memory.areas().is_visible(layer));
        shown.filter_map(|layer| Some((layer.order, memory.area_rect(layer.id)?))).collect()
    });
    for (index, &(order, rect)) in areas.iter().enumerate() {
        assert!(ctx.content_rect().contains_rect(rect), "{what}: {rect} is cut off");
        for &(other_order, other) in &areas[..index] {
            let are_panels = [order, other_order] == [Order::Middle; 2];
            assert!(!(are_panels && rect.intersects(other)), "{what}: {rect} covers {other}");
        }
    }
}

#[test]
fn every_panel_and_dialog_fits_in_1280_by_720_at_the_usual_and_the_largest_size() {
    for scale in [100, 200] {
        let mut player = Player::playing("new 24; paint 10,10 11,11 canteen; paint 3,3 4,4 cell");
        player.window.state_mut().services.settings.interface_scale = scale;
        player.settle();
        player.click((10, 10));
        player.choose("2 rooms to fix");
        for tool in Tool::all() {
            player.choose(tool.action().name);
            assert_fits(&player, tool.action().name);
        }
        player.press(Key::Escape);
        assert_fits(&player, "the menu");
        for dialog in ["Save as", "Load", "Open a file", "Settings", "Keys"] {
            player.choose(dialog);
            assert_fits(&player, dialog);
            player.press(Key::Escape);
        }
    }
}

#[test]
fn a_careers_cards_pages_and_legend_fit_beside_each_other() {
    for scale in [100, 200] {
        let rooms = "paint 10,10 11,11 canteen; paint 3,3 4,4 cell";
        let mut player = Player::paused_in(&format!("new 24 career; {rooms}; intake beds"));
        player.window.state_mut().services.settings.interface_scale = scale;
        player.settle();
        player.click((10, 10));
        player.choose_with(" alerts");
        let pages = ["Overlays", "Access", "Money", "Prisoners", "Danger", "Timetable"];
        for button in pages.into_iter().chain(Tool::all().map(|tool| tool.action().name)) {
            player.choose(button);
            player.frames(2);
            assert_fits(&player, button);
        }
    }
}

#[test]
fn the_title_menu_fits_at_the_largest_size() {
    let mut player = Player::at_title();
    player.window.state_mut().services.settings.interface_scale = 200;
    player.settle();
    for button in player.window.get_all_by_role(Role::Button) {
        let name = button.accesskit_node().label();
        assert!(
            player.window.ctx.content_rect().shrink(30.0).contains_rect(button.rect()),
            "{name:?}"
        );
    }
}

#[test]
fn water_is_drawn_on_the_tile_that_was_clicked() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::launch(Harness::builder().wgpu(), home, Some(scripted("new 24")));
    let spot = player.place_of((16, 8));
    let is_blue = |player: &mut Player| {
        let [_, green, blue, _] = player.window.render().unwrap()[(spot.x as u32, spot.y as u32)].0;
        blue > green
    };
    assert!(!is_blue(&mut player));
    player.choose("Floor");
    player.choose("Water");
    player.click((16, 8));
    player.choose("Inspect");
    assert!(is_blue(&mut player));
}
