//! Links with faults in their text, or in the zip file or the blueprint that they hold.

use turnkey_grid::Rng;

use crate::mutate::{damage, fuzz, lossy, spoil};
use crate::shared::link::{check, unwrap, wrap};

const DUNGEON: &str = include_str!("../frozen/2/links/dungeon.txt");
const BLUEPRINT: &str = include_str!("../frozen/2/links/blueprint.txt");

#[test]
fn a_spoilt_link_is_refused_or_safe_to_open() {
    let make = |rng: &mut Rng| {
        let link = *rng.pick(&[DUNGEON, BLUEPRINT]).unwrap();
        let (start, content) = unwrap(link).unwrap();
        match rng.below(4) {
            0 => lossy(&spoil(link, rng)),
            _ if link == BLUEPRINT => wrap(start, &spoil(&lossy(&content), rng)),
            // A zip file's list of entries is at its end.
            _ => wrap(start, &damage(&content, content.len() - 400..content.len(), rng)),
        }
    };
    let (mut read, mut refused) = (0, 0);
    fuzz(400, make, String::clone, |link| {
        *(if check(link) { &mut read } else { &mut refused }) += 1
    });
    assert!(read > 40 && refused > 40, "{read} were read, and {refused} were refused");
}
