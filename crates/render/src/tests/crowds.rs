//! What people look like, and how those who share some floor are arranged on it.

use std::collections::BTreeSet;
use std::time::Duration;

use glam::Vec2;
use turnkey_prison::nav::Status;
use turnkey_prison::{PersonId, Prison, Risk};

use super::people::{camera, scripted};
use crate::PrisonView;
use crate::camera::tile_of;
use crate::prison::{Looks, Part, Stance};

pub(super) const RULES: &str = "rules 2 without support utilities events";

/// Everyone's stance, after the view has caught up.
pub(super) fn stances(view: &mut PrisonView, prison: &Prison) -> Vec<(PersonId, Stance)> {
    let mut camera = camera();
    camera.set_scale(20.0);
    view.update(prison, &camera, Duration::MAX);
    let moment = view.moment(prison, &camera);
    prison.people().map(|person| (person.id(), moment.stance(&person))).collect()
}

fn spots(view: &mut PrisonView, prison: &Prison) -> Vec<Vec2> {
    stances(view, prison).iter().map(|(_, stance)| stance.at.truncate()).collect()
}

fn least_gap(spots: &[Vec2]) -> f32 {
    let gaps = |(index, spot): (usize, &Vec2)| {
        spots[..index].iter().map(|other| other.distance(*spot)).fold(f32::MAX, f32::min)
    };
    spots.iter().enumerate().map(gaps).fold(f32::MAX, f32::min)
}

#[test]
fn looks_vary_and_follow_from_the_seed() {
    let all = |seed| (1..=400).map(|id| Looks::of(seed, PersonId(id))).collect::<Vec<_>>();
    let looks = all(1);
    assert!(looks == all(1) && looks != all(2));
    let kinds = |of: fn(&Looks) -> [u8; 3]| looks.iter().map(of).collect::<BTreeSet<_>>().len();
    assert_eq!(kinds(|it| it.complexion.skin), 8);
    assert_eq!(kinds(|it| it.complexion.hair), 9);
    assert_eq!(kinds(|it| [it.head as u8; 3]), 14);
    assert!(kinds(|it| [(it.height * 100.0) as u8; 3]) > 12);
    assert!(looks.iter().any(|it| it.stoop > 0.1 && it.complexion.girth > 0.1));
}

#[test]
fn looks_say_nothing_of_risk_crime_or_traits() {
    let prison = scripted(&format!("new 64 seed 5 {RULES}; spawn prisoner 8,8 20000"));
    let marks = |looks: Looks| {
        let (skin, hair) = (looks.complexion.skin[0], looks.complexion.hair[0]);
        let is_stout = looks.complexion.girth > 0.0;
        [skin < 190, hair < 110, looks.head < 7, is_stout, looks.height > 1.0, looks.stoop > 0.0]
    };
    let mut groups = std::collections::BTreeMap::<String, Vec<_>>::new();
    for person in prison.people() {
        let record = person.record().unwrap();
        let traits = record.traits.iter().map(|it| format!("{it:?}"));
        for name in traits.chain([format!("{:?}", record.risk), record.crime.into(), String::new()])
        {
            groups.entry(name).or_default().push(marks(Looks::of(prison.seed(), person.id())));
        }
    }
    assert!(groups.len() > 15, "{:?}", groups.keys());
    for (mark, (name, group)) in (0..6).flat_map(|mark| groups.iter().map(move |it| (mark, it))) {
        let share =
            |of: &[[bool; 6]]| of.iter().filter(|it| it[mark]).count() as f32 / of.len() as f32;
        let (overall, own) = (share(&groups[""]), share(group));
        let standard_error = (overall * (1.0 - overall) / group.len() as f32).sqrt();
        assert!((own - overall).abs() < 4.0 * standard_error, "{name}, {mark}: {own}, {overall}");
    }
}

#[test]
fn the_same_person_has_the_same_looks_at_any_risk() {
    let looks = Risk::ALL.iter().map(|risk| {
        let prison = scripted(&format!("new 16 {RULES}; spawn prisoner 8,8 9 {}", risk.name()));
        let mut view = PrisonView::new();
        stances(&mut view, &prison);
        view.moment(&prison, &camera()).spacing.places().iter().map(|it| it.looks).collect()
    });
    let looks: Vec<Vec<_>> = looks.collect();
    assert!(looks[0].len() == 9 && looks.iter().all(|it| *it == looks[0]));
}

#[test]
fn a_crowd_at_rest_on_one_tile_is_drawn_apart_and_inside_its_room() {
    let prison =
        scripted("new 16; wall 4,4 11,11; door 4,6; spawn guard 5,6 20; send all 5,6; tick 9");
    let spots = spots(&mut PrisonView::new(), &prison);
    assert!(least_gap(&spots) > 0.6, "{}", least_gap(&spots));
    assert!(spots.iter().all(|it| it.min_element() > 5.3 && it.max_element() < 10.7), "{spots:?}");
}

#[test]
fn more_than_a_cell_can_hold_are_still_drawn_in_it() {
    let prison = scripted("new 16; wall 4,4 7,7; door 7,5 jail; spawn guard 6,5 30; send all 6,5");
    let spots = spots(&mut PrisonView::new(), &prison);
    assert!(spots.iter().all(|it| it.min_element() > 5.0 && it.max_element() < 7.0), "{spots:?}");
}

#[test]
fn a_queue_at_a_door_is_a_line_on_its_own_side_and_nobody_is_ever_drawn_across_the_wall() {
    let mut prison =
        scripted("new 24; wall 12,0 12,23; door 12,8; spawn guard 4,8 24; send all 18,8");
    let (mut view, mut longest) = (PrisonView::new(), Vec::new());
    for _ in 0..150 {
        prison.tick();
        for ((id, stance), person) in stances(&mut view, &prison).into_iter().zip(prison.people()) {
            let (drawn, stride) = (tile_of(stance.at.truncate()), person.stride());
            let sides = [stride.from.x, stride.to.x].map(|x| (x - 12).signum());
            let is_near_true_tile =
                drawn.x == 12 && drawn.y == 8 || sides.contains(&(drawn.x - 12).signum());
            assert!(is_near_true_tile, "{id:?} of {stride:?} is drawn at {}", stance.at);
        }
        let queueing = prison.crowd().walkers().map(|(_, it)| it.status() == Status::Queueing);
        let all = spots(&mut PrisonView::new(), &prison).into_iter().zip(queueing);
        let line: Vec<_> = all.filter_map(|(spot, is_in_it)| is_in_it.then_some(spot)).collect();
        longest = if line.len() > longest.len() { line } else { longest };
    }
    assert!(longest.len() >= 10 && least_gap(&longest) > 0.5, "{longest:?}");
    let in_first_row = longest.iter().filter(|spot| (spot.y - 8.5).abs() < 0.01);
    assert_eq!(in_first_row.count(), 10, "{longest:?}");
}

#[test]
fn those_who_wait_for_a_shower_stand_in_line() {
    let prison = scripted(&format!(
        "new 24 {RULES}; wall 2,2 14,14 floor; door 14,9; fill 4,4 showers; place 3,3 shower; \
         regime 0-24 shower; spawn prisoner 8,8 7; tick 100"
    ));
    let mut view = PrisonView::new();
    let (spots, camera) = (spots(&mut view, &prison), camera());
    let places = view.moment(&prison, &camera).spacing.places();
    let line = spots.iter().zip(places).filter(|(_, place)| place.part == Part::InLine);
    let line: Vec<_> = line.map(|(spot, _)| *spot).collect();
    assert_eq!(line.len(), 6);
    assert!((0..2).any(|axis| line.iter().all(|it| it[axis] == line[0][axis])), "{line:?}");
}

#[test]
fn those_who_wait_on_both_sides_of_a_chunks_border_form_one_line() {
    let prison = scripted(&format!(
        "new 32 {RULES}; wall 2,12 20,19 floor; door 20,15; fill 4,14 showers; place 3,17 shower e; \
         regime 0-24 shower; spawn prisoner 8,14 5; spawn prisoner 8,17 5; tick 100"
    ));
    let sides = prison.people().map(|it| it.at().y / 16).collect::<BTreeSet<_>>();
    let mut view = PrisonView::new();
    let (spots, camera) = (spots(&mut view, &prison), camera());
    let places = view.moment(&prison, &camera).spacing.places();
    let line = spots.iter().zip(places).filter(|(_, place)| place.part == Part::InLine);
    let line: Vec<_> = line.map(|(spot, _)| *spot).collect();
    assert_eq!((sides.len(), line.len()), (2, 9));
    assert!((0..2).any(|axis| line.iter().all(|it| it[axis] == line[0][axis])), "{line:?}");
}

#[test]
fn a_yard_has_talkers_and_joggers_who_keep_clear_of_each_other_and_never_jump() {
    let mut prison = scripted(&format!(
        "new 24 {RULES}; wall 1,1 20,20 fence; door 20,9 jail; fill 4,4 yard; regime 0-24 yard; \
         spawn prisoner 8,8 40; tick 2000"
    ));
    let (mut view, camera, mut parts) = (PrisonView::new(), camera(), BTreeSet::new());
    let mut last = spots(&mut view, &prison);
    for tick in 0..1200 {
        prison.tick();
        let now = spots(&mut view, &prison);
        let furthest = now.iter().zip(&last).map(|(a, b)| a.distance(*b)).fold(0.0, f32::max);
        assert!(furthest < 0.6, "someone jumps {furthest} m at {tick}");
        let places = view.moment(&prison, &camera).spacing.places();
        parts.extend(places.iter().map(|it| format!("{:?}", it.part)[..5].to_owned()));
        let still = now.iter().zip(places).filter(|(_, it)| it.movement == Vec2::ZERO);
        let still = still
            .filter(|(_, it)| prison.crowd().walker(it.id.0).unwrap().status() != Status::Walking);
        let gap = least_gap(&still.map(|(spot, _)| *spot).collect::<Vec<_>>());
        assert!(gap > 0.55, "two stand {gap} m apart at {tick}");
        last = now;
    }
    assert!(["InGro", "Joggi", "Stret", "Train"].iter().all(|it| parts.contains(*it)), "{parts:?}");
}
