//! What the program says about itself.

use crate::shell::Shell;

#[test]
fn it_tells_its_version_and_completes_its_commands() {
    let shell = Shell::with(&[]);
    assert_eq!(
        shell.run("--version").success().trim(),
        concat!("turnkey ", env!("CARGO_PKG_VERSION"))
    );
    assert!(shell.run("completions bash").success().contains("--top-down"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_reports_a_day_in_the_sample_prison() {
    let report = Shell::with(&[]).run("").success();
    assert!(report.starts_with("There is no display"), "{report}");
    assert!(report.contains("day 2, 08:00") && report.contains("24 prisoners"), "{report}");
}
