use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::write::ZlibEncoder;

use crate::desk::{Desk, map, object};

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let fault = Desk::with(&[("a.tmx", text)]).convert("a.tmx").unwrap_err();
    assert!(fault.contains(words), "{fault}");
}

#[test]
fn a_faulty_map_is_refused_with_the_place_and_the_reason() {
    let good = map(&[("a", "..")], "");
    for (from, to, words) in [
        (">1,1<", ">1<", "a.tmx:3:38: the layer `a` has 1 tiles, and its size needs 2"),
        (">1,1<", ">1,1,1<", "more tiles than the 2"),
        (">1,1<", ">1,x<", "has `x` for a tile"),
        (">1,1<", ">0,0<", "no open tile"),
        ("'csv'", "'base64'", "cannot be unpacked"),
        ("width='2'", "width='4000000000'", "1 to 1024 a side"),
        ("tilewidth='10'", "tilewidth='0'", "`tilewidth` cannot be `0`"),
        ("orthogonal", "hexagonal", "square grid"),
        ("turnkey.tsx", "lost.tsx", "a.tmx:2:1: there is no file `lost.tsx`"),
        ("turnkey.tsx", ".", "it is a folder"),
        ("turnkey.tsx", "a.tmx", "not a Tiled tileset"),
        ("<objectgroup>", "<objectgroup><object template='a.tmx'/>", "not a Tiled template"),
        ("<objectgroup>", "<objectgroup offsetx='NaN'>", "`offsetx` cannot be NaN"),
        (
            "<objectgroup>",
            "<objectgroup><object><polygon points='1,2 3'/></object>",
            "`3` for a point",
        ),
        ("source='turnkey.tsx'", "objectalignment='centre'", "did you mean `center`?"),
        ("'orthogonal'", "'oblique' skewx='10' skewy='10'", "flatten this map"),
        ("</map>", "", "cut short"),
        ("<data ", "<data\u{a0}", "no-break space"),
    ] {
        assert_refused(&good.replace(from, to), words);
    }
    assert_refused("", "no elements");
    assert_refused("{\n\"type\": map}", "a.tmx:2:9: this cannot be read as JSON");
    assert_refused("{\"name\": \"a package\"}", "not a Tiled map");
}

#[test]
fn hostile_sizes_are_refused_before_they_cost_anything() {
    assert_refused(&"<map>".repeat(100_000), "64 in depth");
    assert_refused(&"[".repeat(100_000), "recursion limit");
    let mut bomb = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 1 << 20]).unwrap();
    let bomb = BASE64_STANDARD.encode(bomb.finish().unwrap());
    let layer = format!("'base64' compression='zlib'>{bomb}<");
    assert_refused(&map(&[("a", ".")], "").replace("'csv'>1<", &layer), "more tiles than the 1");
}

#[test]
fn shapes_count_against_the_limit_on_tiles() {
    let line = "<object type='collision'><polyline points='0,0 1e11,1'/></object>";
    assert_refused(&map(&[("a", "..")], line), "passes 16777216 tiles");
}

#[test]
fn a_template_that_names_itself_is_read_once() {
    let template = "<template><object template='a.tx' type='chest'/></template>";
    let map = map(&[("a", "..")], "<object template='a.tx' x='0' y='0'/>");
    assert!(Desk::with(&[("a.tmx", &map), ("a.tx", template)]).convert("a.tmx").is_ok());
}

#[test]
fn no_change_to_one_value_makes_it_panic() {
    let good = map(
        &[("a", "...")],
        &(object("door", [0, 0], "to=1,0") + &object("enemy", [2, 0], "life=3")),
    );
    let (desk, parts): (_, Vec<_>) = (Desk::with(&[]), good.split('\'').collect());
    let mut refused = 0;
    for index in (1..parts.len()).step_by(2) {
        for value in ["", "-1", "NaN", "1e99", "2147483647", "-2147483648,2147483647"] {
            let changed = [&parts[..index], &[value], &parts[index + 1..]].concat().join("'");
            desk.put("a.tmx", changed.as_bytes());
            refused += usize::from(desk.convert("a.tmx").is_err());
        }
    }
    assert!((40..100).contains(&refused), "{refused}");
}
