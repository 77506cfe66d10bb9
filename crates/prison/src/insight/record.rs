//! A prisoner's file.

use turnkey_grid::Pos;

use super::{Factor, PersonRef};
use crate::content::{Need, Risk, Trait};
use crate::jobs::temper;
use crate::people::{Contraband, Course, Infection, Informant, Mood, Strain};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::{welfare, words};

/// A prisoner's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The risk that they are classified as, which gives them their timetable and their sectors.
    pub risk: Risk,
    /// The risk that they came with, which decides their temper and what is paid for them.
    pub admitted_as: Risk,
    /// What they are in for, such as "burglary".
    pub crime: &'static str,
    /// Their character.
    pub traits: Vec<Trait>,
    /// The days that they were given.
    pub sentence_days: u8,
    /// When their time is served. In the sandbox they stay on.
    pub release: Tick,
    /// The level of each need.
    pub needs: Vec<(Need, u8)>,
    /// How they take it.
    pub mood: Mood,
    /// The north-west tile of their bed.
    pub bed: Option<Pos>,
    /// What they hide, which a player is not meant to know.
    pub contraband: Option<Contraband>,
    /// Their chance in a hundred of offending again, were they released now.
    pub reoffending: u8,
    /// How aggrieved they are. From 20 on they are resentful, and from 50 on unhappy.
    pub grievance: u32,
    /// Their gang, such as "the Crows".
    pub gang: Option<&'static str>,
    /// Whom they seek out, stand up for and follow into a riot.
    pub friend: Option<PersonId>,
    /// Whom they may attack on sight.
    pub enemy: Option<PersonId>,
    /// How long they have to live if nothing changes, once hunger or lack of sleep has made them ill.
    pub hours_to_live: Option<u8>,
    /// When their punishment ends, while they have one.
    pub punished_until: Option<Tick>,
    /// The programmes that they have begun.
    pub courses: Vec<Course>,
    /// Whether they tell on the others, or did.
    pub informant: Option<Informant>,
    /// Whether they have caught an epidemic.
    pub has_flu: bool,
    /// Whether they have been granted parole.
    pub is_paroled: bool,
    /// The sentences that they served here before this one.
    pub earlier_terms: u8,
}

/// One line of what has happened to a prisoner here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// When.
    pub when: Tick,
    /// Such as "was robbed by Gus Pike".
    pub what: String,
}

impl PersonRef<'_> {
    /// Their file, if they are a prisoner.
    pub fn record(&self) -> Option<Record> {
        let (inmate, now) = (self.person.inmate.as_ref()?, self.world.now());
        let (world, content, life) = (self.world, self.world.content, &inmate.life);
        Some(Record {
            risk: inmate.category(),
            admitted_as: inmate.risk,
            crime: inmate.crime(content, world.state.seed, self.id),
            grievance: inmate.grievance_at(content, now),
            gang: life
                .gang
                .and_then(|gang| content.gangs().get(usize::from(gang)))
                .map(String::as_str),
            friend: world.state.people.present(life.friend),
            enemy: world.state.people.present(life.enemy),
            hours_to_live: welfare::hours_to_live(world, self.id)
                .filter(|_| life.weakness >= welfare::WASTING),
            punished_until: Some(life.punished_until).filter(|until| *until > now),
            traits: inmate.traits().collect(),
            sentence_days: inmate.sentence_days,
            release: inmate.release(),
            needs: world
                .content
                .needs()
                .iter()
                .map(|need| (*need, self.world.need(self.id, *need)))
                .collect(),
            mood: temper::mood(self.world, self.id),
            bed: inmate.bed,
            contraband: inmate.contraband,
            reoffending: world.reoffending(self.id),
            courses: life.courses.clone(),
            informant: life.informant,
            has_flu: life.infection == Infection::Ill,
            is_paroled: life.is_paroled,
            earlier_terms: life.earlier_terms,
        })
    }

    /// What has happened to them here, oldest first: the last dozen things. Rule set 1 keeps none.
    pub fn history(&self) -> Vec<Story> {
        let entries = self.person.inmate.iter().flat_map(|inmate| inmate.life.history.iter());
        entries
            .map(|(when, it)| Story { when: *when, what: words::happening(self.world, *it) })
            .collect()
    }

    /// What adds to their grievance apart from their needs, or takes from it, the largest first.
    pub fn strains(&self) -> Vec<Factor> {
        let all = self
            .person
            .inmate
            .iter()
            .flat_map(|inmate| Strain::ALL.map(|it| (it, inmate.life.strain(it))));
        let mut felt: Vec<_> = all.filter(|(_, points)| *points != 0).collect();
        felt.sort_by_key(|(_, points)| -points);
        felt.into_iter()
            .map(|(strain, points)| Factor {
                label: words::strain_label(strain, points < 0).into(),
                points,
            })
            .collect()
    }
}
