//! Blueprints with a few faults, as files and as pasted from a chat.

use turnkey_files::blueprint::{from_text, starters, to_text};
use turnkey_files::source::Source;
use turnkey_grid::{Point, Rng};
use turnkey_prison::{Blueprint, Build, Prison, Setup};

use crate::mutate::{fuzz, lossy, spoil};
use crate::shared::checks::{exercise, show};

const PASTED: &str = "My \"best\" wing:
```text
# Turnkey blueprint, format 1
floor -2,3 9,9 wood
floor 8,8 9,9 water
wall -2,3 6,9 brick   # the shell
wall 2,3 2,9 fence
door 2,6 staff y
door 0,9
stairs 5,4
place -1,4 bed e
place 3,8 toilet n to 5,8
place 0,4 lamp
cable -2,3 2,9
pipe 3,8 5,8
fill 0,7 cell
paint 3,4 5,8 showers
```
floor it however you like!";

/// Whatever was read can be written and read again, and built, in any orientation.
fn check_sound(blueprint: &Blueprint) {
    for blueprint in [blueprint.clone(), blueprint.turned().mirrored()] {
        let text = to_text(&blueprint);
        assert_eq!(from_text(&Source::new("again", &text)).as_ref(), Ok(&blueprint), "{text}");
        let mut prison = Prison::new(Setup::new(24, 24)).unwrap();
        let (from, to) = (Point::new(-1, 2).on(0), Point::new(20, 20));
        prison.execute(Build::Stamp { blueprint, from, to }.into()).unwrap();
        exercise(prison.into(), 0);
    }
}

#[test]
fn spoilt_blueprints_are_refused_or_read_back_and_build() {
    let starters = starters().map(|(_, source)| source.text().to_owned());
    let texts: Vec<_> = starters.chain([PASTED; 4].map(String::from)).collect();
    let read = |bytes: &[u8]| from_text(&Source::decode("a.tk", bytes)?);
    texts.iter().for_each(|text| check_sound(&read(text.as_bytes()).unwrap()));
    let mut accepted = 0;
    let make = |rng: &mut Rng| spoil(rng.pick(&texts).unwrap(), rng);
    fuzz(300, make, lossy, |bytes| match read(bytes) {
        Ok(blueprint) => {
            accepted += 1;
            check_sound(&blueprint);
        }
        Err(fault) => show(&[fault]),
    });
    assert!(accepted > 30, "only {accepted} got as far as being built");
}
