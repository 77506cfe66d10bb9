//! The storage in memory, and what it reports for a browser to store.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::path::Path;

use turnkey_platform::{Memory, MemoryFile, Storage};

thread_local! {
    static CHANGES: RefCell<Vec<String>> = RefCell::default();
}

fn memory() -> Memory {
    Memory::new("/home", |path, file| {
        let sign = if file.is_some() { '+' } else { '-' };
        let path = path.display().to_string().replace('\\', "/");
        CHANGES.with_borrow_mut(|changes| changes.push(format!("{sign}{path}")));
    })
}

fn at(path: &str) -> &Path {
    Path::new(path)
}

fn file(modified: u64) -> Option<MemoryFile> {
    Some(MemoryFile { bytes: b"theirs"[..].into(), modified })
}

#[test]
fn every_file_that_is_written_moved_or_removed_is_reported() {
    let memory = memory();
    memory.create_dir_all(at("/home/a/rooms")).unwrap();
    memory.create(at("/home/a/rooms/one"), b"1").unwrap();
    memory.rename(at("/home/a"), at("/home/b")).unwrap();
    assert_eq!(memory.list(at("/home")).unwrap(), ["b"]);
    memory.remove_dir_all(at("/home/b")).unwrap();
    let (a, b) = ("/home/a/rooms/one", "/home/b/rooms/one");
    assert_eq!(CHANGES.take().join(" "), format!("+{a} -{a} +{b} -{b}"));
}

#[test]
fn a_file_outside_the_home_folder_can_be_read_and_not_changed() {
    let (memory, path) = (memory(), at("/opened/1/a.tksave"));
    memory.mirror(path, file(1));
    let results = [
        memory.replace(path, b"mine"),
        memory.remove_file(path),
        memory.rename(path, at("/home/a")),
        memory.create_dir_all(at("/home/../elsewhere")),
    ];
    assert_eq!(results.map(|it| it.unwrap_err().kind()), [ErrorKind::PermissionDenied; 4]);
    assert_eq!((&memory as &dyn Storage).read(path, 9).unwrap(), b"theirs");
    assert!(CHANGES.take().is_empty());
}

#[test]
fn a_rename_that_cannot_be_done_loses_nothing() {
    let memory = memory();
    memory.mirror(at("/home/a/one"), file(1));
    memory.mirror(at("/home/b/two"), file(1));
    for to in ["/home/b", "/home/a/inside", "/home/missing/c"] {
        memory.rename(at("/home/a"), at(to)).unwrap_err();
    }
    assert_eq!(memory.list(at("/home/a")).unwrap(), ["one"]);
}

#[test]
fn a_write_is_newer_than_any_file_even_from_a_clock_that_ran_fast() {
    let (memory, theirs, mine) = (memory(), at("/home/theirs"), at("/home/mine"));
    memory.mirror(theirs, file(1 << 43));
    memory.replace(mine, b"").unwrap();
    assert!(memory.metadata(mine).unwrap().modified > memory.metadata(theirs).unwrap().modified);
}

#[test]
fn a_folder_goes_when_its_last_file_is_removed_elsewhere() {
    let memory = memory();
    memory.mirror(at("/home/cave/rooms/one"), file(1));
    memory.mirror(at("/home/cave/dungeon"), file(1));
    memory.mirror(at("/home/cave/rooms/one"), None);
    assert_eq!(memory.list(at("/home/cave")).unwrap(), ["dungeon"]);
    memory.mirror(at("/home/cave/dungeon"), None);
    assert!(memory.list(at("/home")).unwrap().is_empty());
}
