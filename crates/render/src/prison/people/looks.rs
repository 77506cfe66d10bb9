//! What each person looks like. It follows from the seed and their number alone, so it says nothing
//! of their risk, crime or traits, and is the same after loading.

use turnkey_grid::Rng;
use turnkey_prison::PersonId;

use crate::rig::Complexion;

const SKINS: [[u8; 3]; 8] = [
    [250, 214, 186],
    [238, 192, 156],
    [224, 172, 128],
    [204, 150, 104],
    [180, 126, 84],
    [154, 104, 68],
    [128, 84, 56],
    [104, 68, 48],
];
/// The darkest come first.
const HAIRS: [[u8; 3]; 7] = [
    [44, 38, 38],
    [62, 44, 36],
    [92, 60, 40],
    [128, 86, 48],
    [168, 78, 38],
    [184, 144, 70],
    [214, 178, 92],
];
/// How many of them go with each skin. Hair that is as light as the skin would look like none.
const HAIRS_FOR: [usize; SKINS.len()] = [7, 7, 5, 4, 3, 2, 2, 1];
const GREYS: [[u8; 3]; 2] = [[158, 156, 154], [222, 222, 220]];

/// The pieces of stock art for the hair and the face. Each pair is a shape to draw, so they are
/// listed and not mixed freely. The young take from the start, and the old from the end.
pub(super) const HEADS: [(&str, Option<&str>); 14] = [
    ("hair_crest", None),
    ("hair_bun", Some("beard")),
    ("hair_curly", None),
    ("hair_long", None),
    ("hair_cropped", None),
    ("hair", None),
    ("hair_shaved", None),
    ("hair_cropped", Some("beard")),
    ("hair_curly", Some("moustache")),
    ("hair", Some("glasses")),
    ("hair_shaved", Some("beard")),
    ("hair", Some("moustache")),
    ("hair_balding", Some("beard")),
    ("hair_balding", Some("glasses")),
];
/// How many of the heads are open to someone of one age.
const HEADS_FOR_AN_AGE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Looks {
    pub(crate) complexion: Complexion,
    /// An index into [`HEADS`].
    pub(crate) head: usize,
    /// A factor on the model's.
    pub(crate) height: f32,
    /// How far age has bent their back, in radians.
    pub(crate) stoop: f32,
    /// A random number that chooses their habits, and keeps them out of step with others.
    pub(crate) quirk: u32,
}

impl Looks {
    pub(crate) fn of(seed: u64, id: PersonId) -> Self {
        let mut rng = Rng::keyed(seed, ("looks", id));
        let mut below = |bound: usize| rng.below(bound as u32) as usize;
        let (skin, age) = (below(SKINS.len()), below(100));
        let hair = match age {
            88.. => GREYS[1],
            74.. => GREYS[0],
            _ => HAIRS[below(HAIRS_FOR[skin])],
        };
        let head = age * (HEADS.len() - HEADS_FOR_AN_AGE + 1) / 100 + below(HEADS_FOR_AN_AGE);
        let [build, height] = [(); 2].map(|()| below(101) as f32 / 100.0);
        Self {
            complexion: Complexion { skin: SKINS[skin], hair, girth: 0.34 * build * build - 0.1 },
            head,
            height: 0.91 + 0.16 * height,
            stoop: age.saturating_sub(80) as f32 * 0.011,
            quirk: rng.next_u32(),
        }
    }
}
