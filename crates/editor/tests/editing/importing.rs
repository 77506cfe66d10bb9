//! Models from outside.

use std::fs;
use std::sync::Arc;

use turnkey_editor::*;

use crate::desk::*;

const TRIANGLE: &str = "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n";

#[test]
fn an_import_overwrites_no_file() {
    let text = AWKWARD.replace("stock:knight", "models/ogre/ogre.toml");
    let mut desk = Desk::of(&format!("{text}== models/ogre/ogre.toml\nmodel = 'stock:knight'"));
    let outside = tempfile::tempdir().unwrap();
    fs::write(outside.path().join("ogre.toml"), "model = 'stock:rat'").unwrap();
    let import = Import::read(&outside.path().join("ogre.toml")).unwrap();
    desk.check_refused(Command::Import { dungeon: dungeon(), import }, "ogre/ogre.toml already");
}

#[test]
fn the_size_of_a_model_that_is_about_to_be_scaled_is_not_warned_of() {
    let outside = tempfile::tempdir().unwrap();
    fs::write(outside.path().join("fox.obj"), TRIANGLE).unwrap();
    fs::write(outside.path().join("fox.toml"), "model = 'fox.obj'\nscale = 9").unwrap();
    for file in ["fox.obj", "fox.toml"] {
        assert_eq!(Import::read(&outside.path().join(file)).unwrap().notes, [""; 0]);
    }
}

#[test]
fn a_model_is_loaded_again_only_when_its_files_have_changed() {
    let (mut desk, mut models) = (Desk::of(AWKWARD), Models::default());
    fs::write(desk.path("fox.obj"), TRIANGLE).unwrap();
    let first = models.get(&desk.project, "fox.obj").unwrap();
    desk.run(set(Subject::Room(room("vault")), "dark", true));
    desk.project.save().unwrap();
    assert!(Arc::ptr_eq(&first, &models.get(&desk.project, "fox.obj").unwrap()));
    fs::write(desk.path("fox.obj"), TRIANGLE.replace('9', "2")).unwrap();
    desk.project.refresh();
    assert!(!Arc::ptr_eq(&first, &models.get(&desk.project, "fox.obj").unwrap()));
}
