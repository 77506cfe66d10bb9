//! A search for a cheap trick: it climbs from random designs to those that make the most money.

use turnkey_grid::Rng;

use super::trial::{BARN, DORMITORIES, Design, Results, SINGLES, TWINS};

/// A design is run for so many days, and its building is paid off over so many.
pub(crate) const DAYS: i64 = 8;
const PAID_OFF_IN: i64 = 30;
const ROOMS: [&str; 8] = [
    "showers",
    "yard",
    "common_room",
    "workshop",
    "infirmary",
    "solitary",
    "visiting_room",
    "staff_room",
];

/// Of each list, a design follows one line.
const ORDERS: [&[&str]; 7] = [
    &[
        "intake 48 low",
        "intake 48 low medium",
        "intake 48 medium",
        "intake 48 low medium high",
        "intake 48 high",
    ],
    &["policy meals basic", "policy meals standard", "policy meals good"],
    &["policy searches never", "policy searches random", "policy searches daily"],
    &["policy fight 0", "policy fight 3", "policy fight 12", "policy fight 24"],
    &[
        "policy contraband 0; policy escape 0",
        "policy contraband 3; policy escape 3",
        "policy contraband 24; policy escape 24",
    ],
    &[
        "regime 21-22 lockup",
        "regime 13-18 work",
        "regime 13-18 work; regime 19-24 work",
        "regime 9-12 lockup; regime 13-18 lockup; regime 19-22 lockup",
        "regime 9-12 sleep; regime 13-18 sleep; regime 19-22 sleep",
        "regime 9-12 free",
    ],
    &["regime 8-9 eat", "regime 12-13 work", "regime 8-9 work; regime 18-19 work"],
];

/// A day's profit, less its share of the building.
pub(crate) fn score(results: &Results) -> i64 {
    results.profit() - results.building / PAID_OFF_IN
}

/// The best design that so many changes lead to, from a random one.
pub(crate) fn climb(seed: u64, steps: usize) -> (Design, Results) {
    let (mut rng, mut start) = (Rng::new(seed), Design::sound());
    start.orders = ORDERS.iter().map(|lines| *rng.pick(lines).unwrap()).collect();
    let mut best = (start.clone(), start.run(seed, DAYS));
    for _ in 0..steps {
        let design = changed(changed(best.0.clone(), &mut rng), &mut rng);
        let results = design.run(seed, DAYS);
        if score(&results) > score(&best.1) {
            best = (design, results);
        }
    }
    best
}

fn changed(mut design: Design, rng: &mut Rng) -> Design {
    match rng.below(14) as usize {
        list @ ..7 => design.orders[list] = rng.pick(ORDERS[list]).unwrap(),
        7 => design.housing = *rng.pick(&[BARN, DORMITORIES, TWINS, SINGLES]).unwrap(),
        8 => design.is_decent ^= true,
        9 => design.guards = rng.below(7) as usize,
        10 => design.rooms.push(rng.pick(&ROOMS).unwrap()),
        _ if design.rooms.is_empty() => {}
        _ => _ = design.rooms.remove(rng.below(design.rooms.len() as u32) as usize),
    }
    design
}
