//! Objects and rooms that no system names: they work by what their rows declare.

use turnkey_prison::{Need, Tick};

use crate::game::wing;

#[test]
fn each_pastime_is_used_and_meets_the_need_for_recreation() {
    let cases = [
        ("place 3,15 pool_table", "playing pool", "common_room"),
        ("place 3,13 wall_tv s", "watching TV", "common_room"),
        ("fill 2,13 library; place 3,15 bookshelf", "reading", "library"),
        ("place 30,15 flower_bed", "enjoying the flowers", "yard"),
    ];
    for (lines, doing, room) in cases {
        let mut game = wing(&format!("demolish 4,19 4,19; {lines}; regime 0-24 free"));
        game.run("spawn prisoner 20,10");
        let id = game.until_someone_is(Tick::DAY / 2, doing);
        let before = game.need(Need::Recreation);
        game.wait(10 * Tick::MINUTE);
        assert_eq!(game.room_of(id), room);
        assert!(game.need(Need::Recreation) + 10 < before, "{doing}");
    }
}

#[test]
fn a_pool_table_is_used_although_the_tv_has_room_for_everyone() {
    let mut game = wing("place 3,14 pool_table; regime 0-24 free; spawn prisoner 20,10 6");
    game.until_someone_is(Tick::DAY, "playing pool");
    game.until_someone_is(Tick::DAY, "watching TV");
}
