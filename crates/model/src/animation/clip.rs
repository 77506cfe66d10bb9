//! The clips that a figure plays, and the names that artists give them.

/// Words that mark a special form of a clip, as in `Jump_Idle`. It is taken only for want of another.
const SPECIAL_FORMS: [&str; 10] =
    ["back", "backwards", "block", "crouch", "jump", "lie", "pose", "sit", "strafe", "swim"];

/// An animation that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ClipKind {
    /// Repeats while a figure stands.
    Idle,
    /// Two steps, which repeat while it moves.
    Walk,
    /// A blow or a shot.
    Attack,
    /// Its defeat.
    Death,
}

impl ClipKind {
    /// Every clip, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Idle, Self::Walk, Self::Attack, Self::Death];

    /// Its key in a tile file's `animations`.
    pub(crate) fn key(self) -> &'static str {
        self.usual_words()[0]
    }

    /// The words that it is known by, the likeliest first.
    fn usual_words(self) -> &'static [&'static str] {
        match self {
            Self::Idle => &["idle", "idling"],
            Self::Walk => &["walk", "walking", "run", "running", "sprint", "fly", "flying"],
            Self::Attack => &["attack", "attacking", "slash", "punch", "bite", "shoot"],
            Self::Death => &["death", "die", "dying", "dead", "defeat"],
        }
    }

    /// The index of the name that most likely means this clip. Of names with the same usual word,
    /// that is the one in which the word comes soonest, then the shortest, and then the first.
    pub(super) fn find<'a>(self, names: impl Iterator<Item = &'a str>) -> Option<usize> {
        let rank = |(index, name)| {
            let words = words(name);
            let place = |usual: &&str| words.iter().position(|word| word == usual);
            let mut places = self.usual_words().iter().map(place).enumerate();
            let found = places.find_map(|(likelihood, place)| Some((likelihood, place?)))?;
            let is_special = words.iter().any(|word| SPECIAL_FORMS.contains(&word.as_str()));
            Some((is_special, found, words.len(), index))
        };
        names.enumerate().filter_map(rank).min().map(|(.., index)| index)
    }
}

/// The words of a name in lower case, so that `Rig|WalkCycle2` has `rig`, `walk` and `cycle`.
fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for letter in name.chars() {
        if letter.is_alphabetic() {
            let carries_on =
                previous.is_alphabetic() && !(previous.is_lowercase() && letter.is_uppercase());
            match words.last_mut().filter(|_| carries_on) {
                Some(word) => word.extend(letter.to_lowercase()),
                None => words.push(letter.to_lowercase().collect()),
            }
        }
        previous = letter;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names that are taken for idle, walk, attack and death, with `-` for none.
    fn found(names: &str) -> String {
        let names: Vec<_> = names.split(' ').collect();
        ClipKind::ALL
            .map(|clip| clip.find(names.iter().copied()).map_or("-", |i| names[i]))
            .join(" ")
    }

    #[test]
    fn the_plainest_name_is_taken_whatever_its_case() {
        let many = "2H_Melee_Idle Block_Attack 1H_Melee_Attack_Chop Death_A_Pose Death_A Jump_Idle \
                    Idle Running_A Walking_Backwards Walking_A Walking_B";
        assert_eq!(found(many), "Idle Walking_A 1H_Melee_Attack_Chop Death_A");
        let rigged = "Rig|IDLE_GUN Rig|IDLE Rig|WalkCycle attack01 die";
        assert_eq!(found(rigged), "Rig|IDLE Rig|WalkCycle attack01 die");
        assert_eq!(found("Survey Run"), "- Run - -");
    }

    #[test]
    fn a_usual_word_inside_another_word_does_not_count() {
        assert_eq!(found("Soldier Bridle Drunk Sidewalk"), "- - - -");
    }
}
