//! The scripts in `replays` must end on the hashes in their last lines.
//!
//! After a deliberate change to the rules, `TURNKEY_RENEW=1 cargo test -p turnkey-files replay`
//! writes the new ones.

use std::path::Path;

use turnkey_files::{Opening, open};

use crate::desk::prison_of;

const PIN: &str = "# ends on ";

#[test]
fn every_replay_ends_on_its_pinned_hash() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/prison/replays");
    let scripts: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!scripts.is_empty());
    for path in scripts {
        let text = std::fs::read_to_string(&path).unwrap();
        let (script, pinned) = text.rsplit_once(PIN).unwrap_or((&text, ""));
        let hash = prison_of(open(&path, &Opening::default()).unwrap().game).hash().to_string();
        if std::env::var_os("TURNKEY_RENEW").is_some() {
            std::fs::write(&path, format!("{script}{PIN}{hash}\n")).unwrap();
        } else {
            assert_eq!(
                hash,
                pinned.trim(),
                "{}; set TURNKEY_RENEW=1 if that is meant",
                path.display()
            );
        }
    }
}
