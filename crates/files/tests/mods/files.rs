//! Folders and zip files: what is read, and what may not be.

use std::io::{Cursor, Write};

use turnkey_files::mods::{Library, is_mod, pack};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::desk::{Desk, assert_faults};

const FILES: [&str; 5] =
    ["mod.toml", "music.toml", "scenario.toml", "models/piano.toml", "sites/jail.tk"];

fn zip_of(files: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn hash_with(desk: &Desk, path: &str) -> String {
    desk.prison(&format!("mod {path}\nscenario concert\ntick 100")).hash().to_string()
}

#[test]
fn a_folder_its_manifest_its_pack_and_a_zip_of_the_folder_are_the_same_mod() {
    let desk = Desk::new();
    desk.write("music/LICENSE", "MIT");
    desk.write("packed.zip", pack(&desk.path("music")).unwrap());
    let in_folder = |name| (format!("music/{name}"), desk.read(&format!("music/{name}")));
    desk.write("zipped.ZIP", zip_of(FILES.map(in_folder)));
    for path in ["music/mod.toml", "packed.zip", "zipped.ZIP"] {
        assert!(is_mod(&desk.path(path)), "{path}");
        assert_eq!(hash_with(&desk, path), hash_with(&desk, "music"), "{path}");
    }
    let packed = zip::ZipArchive::new(std::fs::File::open(desk.path("packed.zip")).unwrap());
    assert!(packed.unwrap().file_names().any(|name| name == "LICENSE"));
}

#[test]
fn files_as_windows_saves_them_give_the_same_game() {
    let desk = Desk::new();
    for name in FILES {
        let text = desk.read(&format!("music/{name}")).replace('\n', " \r\n\r\n");
        desk.write(&format!("other/{}", name.to_uppercase()), format!("\u{feff}# Mine\r\n{text}"));
    }
    desk.write("other/.music.toml", "an editor's copy");
    assert_eq!(hash_with(&desk, "other"), hash_with(&desk, "music"));
}

#[test]
fn an_accent_in_a_file_name_is_found_however_the_system_spells_it() {
    let desk = Desk::new();
    desk.write("music/models/pia\u{301}no.toml", desk.read("music/models/piano.toml"));
    desk.edit("music/music.toml", "models/piano", "models/pi\u{e1}no");
    assert_faults(&desk.check("music").diagnostics(), &[]);
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let desk = Desk::new();
    desk.write("outside.toml", "box = [[0, 0, 0], [1, 1, 1]]");
    desk.write("outside.tk", "wall 1,1 2,2");
    desk.edit("music/music.toml", "models/piano.toml", "models/../../outside.toml");
    let absolute = desk.path("outside.tk").display().to_string().replace('\\', "/");
    desk.edit("music/scenario.toml", "sites/jail.tk", &absolute);
    let expected =
        [("music.toml:17:9", "outside the mod's folder"), ("scenario.toml:7:8", "absolute path")];
    assert_faults(&desk.check("music").errors, &expected);
}

#[test]
#[cfg(unix)]
fn no_link_leads_out_of_the_folder() {
    let desk = Desk::new();
    for name in ["models", "scenario.toml"] {
        let (inside, outside) = (desk.path(&format!("music/{name}")), desk.path(name));
        std::fs::rename(&inside, &outside).unwrap();
        std::os::unix::fs::symlink(outside, inside).unwrap();
    }
    let expected = [("music.toml:17:9", "a link leads"), ("scenario.toml", "a link leads")];
    assert_faults(&desk.check("music").errors, &expected);
}

#[test]
fn nothing_in_a_zip_file_is_read_from_above_the_mod() {
    let desk = Desk::new();
    let file = |name: &str, text: &str| (name.to_owned(), text.to_owned());
    desk.write("up.zip", zip_of([file("mod.toml", "name = 'up'"), file("../rows.toml", "")]));
    assert!(desk.fault("mod up.zip").contains("leads outside the zip file"));
    let rows = file("a/rows.toml", "[[object]]\nname = 'tv'\nmodel = '../tv.toml'");
    desk.write("in.zip", zip_of([file("a/mod.toml", "name = 'a'"), rows, file("tv.toml", "")]));
    assert!(desk.fault("mod in.zip").contains("outside the mod's folder"));
}

#[test]
fn tables_past_their_limits_are_refused() {
    let desk = Desk::with_rows(&"#".repeat(700 << 10));
    desk.write("mine/more.toml", "#".repeat(700 << 10));
    assert_faults(&desk.check("mine").errors, &[("rows.toml", "at most 1 MB in all")]);
    (0..63).for_each(|number| desk.write(&format!("music/empty_{number:02}.toml"), ""));
    assert_faults(&desk.check("music").errors, &[("scenario.toml", "at most 64 files")]);
}

#[test]
fn a_library_stacks_the_chosen_mods_that_pass_in_the_order_of_their_names() {
    let desk = Desk::new();
    desk.write("Pricey/mod.toml", "name = 'pricey'");
    desk.write("Pricey/rows.toml", "[[object]]\nname = 'piano'\nprice = 900");
    desk.write("broken.zip", "not a zip file");
    desk.write("notes.txt", "");
    let survey = |chosen: &[&str]| {
        let chosen: Vec<_> = chosen.iter().map(ToString::to_string).collect();
        let library = Library::new(desk.path(""));
        let (entries, stack) = (library.survey(&chosen), library.load(&chosen).1.unwrap());
        let passed: Vec<_> = entries.iter().map(|it| it.verdict.passed()).collect();
        (passed, stack.content().object_named("piano").map(|piano| piano.def().price))
    };
    assert_eq!(survey(&["Pricey", "music", "broken.zip"]), (vec![false, true, true], Some(900)));
    assert_eq!(survey(&["Pricey"]), (vec![false, true, false], None));
}

#[test]
fn surveying_many_mods_leaves_room_to_load_one() {
    let desk = Desk::new();
    let files: Vec<_> = (0..12).map(|number| format!("mod_{number:02}")).collect();
    for (price, file) in files.iter().enumerate() {
        desk.write(&format!("{file}/mod.toml"), format!("name = '{file}'"));
        desk.write(
            &format!("{file}/rows.toml"),
            format!("[[object]]\nname = 'tv'\nprice = {price}"),
        );
    }
    let library = Library::new(desk.path(""));
    for left_out in 0..files.len() {
        for chosen in [&files[left_out..], &files[..left_out]] {
            assert!(library.survey(chosen).iter().all(|entry| entry.verdict.passed()));
        }
    }
    let content = library.load(&files).1.unwrap().content();
    assert_eq!(content.object_named("tv").unwrap().def().price, 11);
}
