//! The list of sounds.

/// What a sound counts as. Each kind has a volume of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// The music.
    Music,
    /// Tools, doors, blows and the like.
    Effects,
    /// Voices and footsteps.
    Crowd,
    /// Bells, sirens and chimes.
    Alarms,
}

impl Kind {
    /// Every kind, in order.
    pub const ALL: [Self; 4] = [Self::Music, Self::Effects, Self::Crowd, Self::Alarms];
}

/// The game that is being heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// A prison.
    Prison,
    /// A dungeon.
    Dungeon,
}

const BOTH: &[GameKind] = &[GameKind::Prison, GameKind::Dungeon];
const PRISON: &[GameKind] = &[GameKind::Prison];
const DUNGEON: &[GameKind] = &[GameKind::Dungeon];

macro_rules! sounds {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $kind:ident, $places:ident;)*) => {
        /// A sound that a game can make. Each but the music has a recipe in `content/sounds.toml`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Sound {
            $($(#[$doc])* $variant,)*
        }

        impl Sound {
            /// Every sound, in order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            const FACTS: &[(&str, Kind, &[GameKind])] = &[$(($name, Kind::$kind, $places),)*];
        }
    };
}

sounds! {
    /// The music of the game.
    Music = "music", Music, BOTH;
    /// A door opens.
    Door = "door", Effects, BOTH;
    /// A blow lands.
    Blow = "blow", Effects, BOTH;
    /// Something breaks.
    Smash = "smash", Effects, BOTH;
    /// Something cannot be done.
    Refuse = "refuse", Effects, BOTH;
    /// Something is taken back or done again.
    Undo = "undo", Effects, BOTH;
    /// Money changes hands.
    Coins = "coins", Effects, BOTH;
    /// A lock turns.
    Unlock = "unlock", Effects, BOTH;
    /// A footstep on a floor.
    Step = "step", Crowd, BOTH;
    /// A riot or a breakout begins, or a watcher sees the hero.
    Alarm = "alarm", Alarms, BOTH;
    /// A fight breaks out, or someone is caught.
    Whistle = "whistle", Alarms, BOTH;
    /// Trouble is over.
    Calm = "calm", Alarms, BOTH;
    /// A goal is met.
    Success = "success", Alarms, BOTH;
    /// The game is won.
    Victory = "victory", Alarms, BOTH;
    /// The game is lost.
    Defeat = "defeat", Alarms, BOTH;
    /// A tool is taken up or put away.
    Tool = "tool", Effects, PRISON;
    /// A floor is laid.
    Floor = "floor", Effects, PRISON;
    /// A wall is built.
    Wall = "wall", Effects, PRISON;
    /// A door or stairs are fitted, or something is repaired.
    Hammer = "hammer", Effects, PRISON;
    /// An object is put down.
    Place = "place", Effects, PRISON;
    /// Something is pulled down.
    Demolish = "demolish", Effects, PRISON;
    /// A room, a sector or a plan is marked.
    Paint = "paint", Effects, PRISON;
    /// A cable or a pipe is laid.
    Line = "line", Effects, PRISON;
    /// An order is given.
    Order = "order", Effects, PRISON;
    /// A barred door slides.
    Gate = "gate", Effects, PRISON;
    /// Meals are put out.
    Meal = "meal", Effects, PRISON;
    /// Someone works with their hands.
    Work = "work", Effects, PRISON;
    /// A fire burns.
    Fire = "fire", Effects, PRISON;
    /// A footstep on grass or earth.
    StepOutside = "step_outside", Crowd, PRISON;
    /// A calm crowd.
    Murmur = "murmur", Crowd, PRISON;
    /// A tense crowd.
    Grumble = "grumble", Crowd, PRISON;
    /// A riot.
    Roar = "roar", Crowd, PRISON;
    /// The timetable moves on.
    Bell = "bell", Alarms, PRISON;
    /// There is bad news, or a warning.
    Notice = "notice", Alarms, PRISON;
    /// A fire breaks out.
    FireAlarm = "fire_alarm", Alarms, PRISON;
    /// The prison or a sector is locked down.
    Lockdown = "lockdown", Alarms, PRISON;
    /// The generators stop.
    PowerCut = "power_cut", Alarms, PRISON;
    /// Someone slides on ice.
    Slide = "slide", Crowd, DUNGEON;
    /// The hero takes the stairs.
    Stairs = "stairs", Crowd, DUNGEON;
    /// The hero walks into something.
    Bump = "bump", Effects, DUNGEON;
    /// Someone falls into a pit.
    Fall = "fall", Effects, DUNGEON;
    /// The hero is hurt.
    Hurt = "hurt", Effects, DUNGEON;
    /// A weapon cuts the air.
    Swing = "swing", Effects, DUNGEON;
    /// An enemy readies an attack.
    WindUp = "wind_up", Effects, DUNGEON;
    /// A shot flies.
    Arrow = "arrow", Effects, DUNGEON;
    /// A shield turns something aside.
    Parry = "parry", Effects, DUNGEON;
    /// An enemy rushes.
    Charge = "charge", Effects, DUNGEON;
    /// An enemy is dazed.
    Daze = "daze", Effects, DUNGEON;
    /// An enemy begins a phase.
    Growl = "growl", Effects, DUNGEON;
    /// An enemy is defeated.
    Slain = "slain", Effects, DUNGEON;
    /// A bomb goes off.
    Blast = "blast", Effects, DUNGEON;
    /// Spikes rise, or a trap goes off.
    Spikes = "spikes", Effects, DUNGEON;
    /// A door stays shut.
    Locked = "locked", Effects, DUNGEON;
    /// A chest opens.
    Chest = "chest", Effects, DUNGEON;
    /// The hero gets an item.
    Pickup = "pickup", Effects, DUNGEON;
    /// The hero drinks.
    Drink = "drink", Effects, DUNGEON;
    /// A lever is pulled.
    Lever = "lever", Effects, DUNGEON;
    /// A plate sinks.
    Plate = "plate", Effects, DUNGEON;
    /// A switch moves something.
    Rumble = "rumble", Effects, DUNGEON;
    /// A block is pushed.
    Push = "push", Effects, DUNGEON;
    /// The floor falls away.
    Crumble = "crumble", Effects, DUNGEON;
    /// The hero reads a sign.
    Read = "read", Effects, DUNGEON;
    /// A character speaks.
    Talk = "talk", Effects, DUNGEON;
    /// Someone teleports, appears or vanishes.
    Magic = "magic", Effects, DUNGEON;
    /// A secret door is found.
    Secret = "secret", Effects, DUNGEON;
}

impl Sound {
    /// The sounds that go round and round for as long as their cause lasts.
    pub const LOOPS: [Self; 4] = [Self::Murmur, Self::Grumble, Self::Roar, Self::Fire];

    /// The sound with this key in a `[sounds]` table.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|sound| sound.name() == name)
    }

    /// Those that a game makes.
    pub fn all_in(place: GameKind) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |sound| sound.is_heard_in(place))
    }

    /// Its key in a `[sounds]` table.
    pub fn name(self) -> &'static str {
        Self::FACTS[self as usize].0
    }

    /// Whose volume it follows.
    pub fn kind(self) -> Kind {
        Self::FACTS[self as usize].1
    }

    /// Whether a game makes it.
    pub(crate) fn is_heard_in(self, place: GameKind) -> bool {
        Self::FACTS[self as usize].2.contains(&place)
    }

    /// Whether it is among [`Self::LOOPS`].
    pub(crate) fn is_loop(self) -> bool {
        Self::LOOPS.contains(&self)
    }

    /// The least seconds between two of it, which keeps a fast game from rattling.
    pub fn gap(self) -> f32 {
        crate::recipe::of(self).map_or(0.0, |recipe| recipe.gap)
    }

    /// The share by which its pitch may differ each time. That of a tune never does.
    pub fn wobble(self) -> f32 {
        crate::recipe::of(self).map_or(0.0, |recipe| recipe.wobble)
    }

    /// The most seconds that a file for it may last.
    pub(crate) fn longest(self) -> u32 {
        match self {
            Self::Music => 300,
            _ if self.is_loop() => 60,
            _ => 10,
        }
    }
}
