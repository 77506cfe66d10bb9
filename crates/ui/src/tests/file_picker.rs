//! What the shell makes of each answer from the system's file dialog, which a job stands in for.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use eframe::egui::Event;

use super::player::Player;
use crate::job::Job;

type Answer = Result<Option<PathBuf>, String>;

const WAITING: &str = "Choose here instead";
const BUILT_IN: &str = "Up one folder";

/// The title screen under the system's dialog, which answers what it is sent.
fn asking() -> (Player, Sender<Answer>) {
    let (mut player, (sender, receiver)) = (Player::at_title(), mpsc::channel());
    let (ctx, receiver) = (player.window.ctx.clone(), Cell::new(Some(receiver)));
    player.window.state_mut().services.system_dialog = Some(Box::new(move |_, _| {
        let receiver = receiver.take().expect("it is opened once");
        Job::start(&ctx, move || receiver.recv().unwrap_or(Ok(None)))
    }));
    player.choose("Open a file");
    player.frames(2);
    assert!(player.sees(WAITING), "the window goes on drawing");
    (player, sender)
}

#[test]
fn a_chosen_file_opens_and_its_folder_is_remembered() {
    for has_given_up in [false, true] {
        let (mut player, dialog) = asking();
        if has_given_up {
            player.choose(WAITING);
            assert!(player.sees(BUILT_IN));
        }
        dialog.send(Ok(Some(player.write("a.tk", "new 12\nwall 1,1 4,4")))).unwrap();
        player.wait_until(|player| player.window.state().session().is_some());
        player.has_built("new 12; wall 1,1 4,4");
        let folder = player.window.state().services.settings.folder.as_deref();
        assert_eq!(folder, Some(player.home.path()));
    }
}

#[test]
fn only_a_dialog_that_came_up_can_be_cancelled_and_otherwise_the_built_in_one_opens() {
    let failure = || Err("no dialog".to_owned());
    for (loses_focus, answer, falls_back) in [
        (true, Ok(None), false),
        (false, Ok(None), true),
        (true, failure(), true),
        (false, failure(), true),
    ] {
        let (mut player, dialog) = asking();
        if loses_focus {
            player.send(Event::WindowFocused(false));
            player.send(Event::WindowFocused(true));
        }
        dialog.send(answer.clone()).unwrap();
        player.wait_until(|player| !player.sees(WAITING));
        player.frames(2);
        assert_eq!(player.sees(BUILT_IN), falls_back, "{answer:?}, focus lost: {loses_focus}");
    }
}
