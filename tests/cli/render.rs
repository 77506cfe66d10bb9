//! `turnkey render`

use std::collections::BTreeSet;

use image::RgbImage;

use crate::shell::Shell;

const PRISON: &str = "new 16\nfloor 2,2 9,6 wood\nwall 2,2 9,6\nlevel 1\nfloor 2,2 5,6";

fn shell() -> Shell {
    Shell::with(&[("a.tk", PRISON)])
}

fn picture(shell: &Shell, arguments: &str) -> RgbImage {
    shell.run(&format!("render {arguments} -o out.png --size 90x50")).success();
    image::open(shell.path("out.png")).unwrap().into_rgb8()
}

#[test]
fn each_option_gives_another_picture_of_the_size_asked_for() {
    let shell = shell();
    let options = ["", "--level 1", "--turn 90", "--top-down", "--full-walls", "--zoom 2"];
    let pictures = options.map(|option| picture(&shell, &format!("a.tk {option}")));
    assert!(pictures.iter().all(|picture| picture.dimensions() == (90, 50)));
    assert_eq!(BTreeSet::from(pictures.map(RgbImage::into_raw)).len(), options.len());
}

#[test]
fn a_dungeon_is_drawn_by_the_room() {
    let shell = shell();
    shell.run("init cave").success();
    assert!(picture(&shell, "cave") != picture(&shell, "cave --room vault"));
    shell.run("render cave -o out.png --room valt").assert_failed(1, "did you mean `vault`");
}

#[test]
fn a_view_that_does_not_exist_is_refused() {
    let render = |options: &str| shell().run(&format!("render a.tk -o out.png {options}"));
    render("--level 4").assert_failed(1, "its top level is 3");
    render("--room hall").assert_failed(1, "this is a prison");
    render("--turn 45").assert_failed(2, "0, 90, 180, 270");
    render("--size 0x10").assert_failed(2, "like 1280x720");
    render("--size 99999x10").assert_failed(2, "from 1 to 8192");
}

#[test]
fn a_picture_never_replaces_what_it_was_drawn_from() {
    let shell = shell();
    shell.run("render a.tk -o a.tk").assert_failed(1, "end it in .png");
    assert_eq!(std::fs::read_to_string(shell.path("a.tk")).unwrap(), PRISON);
}

#[test]
fn with_no_graphics_driver_it_says_what_to_install() {
    let shell = shell();
    let output =
        shell.command("render a.tk -o out.png").env("WGPU_BACKEND", "noop").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("mesa-vulkan-drivers"));
}

#[test]
#[cfg(target_os = "linux")]
fn opengl_draws_what_vulkan_does() {
    let shell = shell();
    let [gl, vulkan] = ["gl", "vulkan"].map(|backend| {
        let mut command = shell.command(&format!("render a.tk -o {backend}.png --size 160x90"));
        let output = command.env("WGPU_BACKEND", backend).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        image::open(shell.path(&format!("{backend}.png"))).unwrap().into_rgb8().into_raw()
    });
    let unlike = gl.iter().zip(&vulkan).filter(|(a, b)| a.abs_diff(**b) > 16).count();
    assert!(unlike * 100 < gl.len(), "{unlike} of {} values differ", gl.len());
}

#[test]
fn a_server_with_no_desktop_session_hears_nothing_of_it() {
    let shell = shell();
    let mut command = shell.command("render a.tk -o out.png --size 8x8");
    let output = command.env_remove("XDG_RUNTIME_DIR").output().unwrap();
    assert!(output.status.success() && shell.path("out.png").exists());
    assert!(!String::from_utf8_lossy(&output.stderr).contains("XDG_RUNTIME_DIR"));
}
