//! The maker of objects and monsters, which levels and actions share.

use super::LevelRules;
use super::births::Births;
use crate::games::nethack::GameData;
use crate::games::nethack::shortcuts::SiftedOdds;
use crate::model::{ArtifactId, Aspect, Id, Item, MonsterId, Thing};
use crate::random::Dice;
use enumset::EnumSet;

/// As many classes as a level can shuffle.
pub const MOST_SHUFFLED: usize = 10;
/// Every number up to 16 divides it, so a birthday picks evenly from any short list.
const BIRTHDAYS: i32 = 720_720;

/// It lists at least all that its question wants. Of anything else it may list some, all or none.
pub struct Maker<'l> {
    pub dice: Dice,
    /// For what must not disturb the stream that is being replayed.
    pub spare_dice: Dice,
    /// What the level holds so far.
    pub made: Vec<Thing>,
    pub data: &'l GameData,
    pub rules: &'l LevelRules,
    pub odds: &'l SiftedOdds,
    /// Whether the level has a graveyard, where the undead seldom leave anything.
    pub is_haunted: bool,
    /// Whether a shop of this game has had its novelty.
    pub is_novelty_gone: bool,
    /// The gold that is left for the room that is being filled.
    pub hoard: i32,
    /// The order of the level's shuffled classes.
    pub shuffle: [u8; MOST_SHUFFLED],
    /// Whether these dice were rolled once already, for a preview.
    pub is_replaying: bool,
    /// The details that are worked out.
    pub aspects: EnumSet<Aspect>,
    /// Whether nothing is asked of an object but its kind and its quantity.
    pub totals_only: bool,
    /// The species of the latest statue, until its contents have asked for it.
    pub(super) latest_sitter: Option<MonsterId>,
    /// Whether the monster that is being made is a wanderer.
    pub(super) is_wandering: bool,
    pub(super) births: Births,
    pub(super) artifacts: Artifacts,
    /// It settles each choice that holds for a whole game, such as which ants fill antholes.
    pub(super) birthday: usize,
    /// The objects of the monster that is being equipped.
    pub(super) pack: Vec<Item>,
}

/// The artifacts that exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Artifacts(u128);

impl Artifacts {
    pub fn contains(self, artifact: ArtifactId) -> bool {
        self.0 >> artifact.index() & 1 == 1
    }

    pub fn insert(&mut self, artifact: ArtifactId) {
        self.0 |= 1 << artifact.index();
    }
}

/// A moment that a maker can go back to.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    made: usize,
    uniques: usize,
    artifacts: Artifacts,
}

impl<'l> Maker<'l> {
    /// A maker at the start of a game, on a level with these odds. Only this allocates.
    pub fn new(mut dice: Dice, odds: &'l SiftedOdds) -> Self {
        Self {
            spare_dice: dice.fork(),
            dice,
            made: Vec::with_capacity(4096),
            data: &odds.rules.data,
            rules: &odds.rules,
            odds,
            is_haunted: false,
            is_novelty_gone: false,
            hoard: 0,
            shuffle: [0; _],
            is_replaying: false,
            aspects: odds.relevance.wants.aspects,
            totals_only: odds.relevance.wants.totals_only,
            latest_sitter: None,
            is_wandering: false,
            births: Births::new(&odds.rules.data),
            artifacts: Artifacts::default(),
            birthday: 0,
            pack: Vec::with_capacity(64),
        }
    }

    /// Forgets the unique monsters, artifacts and novelty that have been made.
    #[inline]
    pub fn begin_game(&mut self) {
        self.births.uniques.clear();
        self.artifacts = Artifacts::default();
        self.is_novelty_gone = false;
        self.birthday = self.dice.below(BIRTHDAYS) as usize;
    }

    /// Empties `made`, and counts births afresh.
    #[inline]
    pub fn begin_level(&mut self, odds: &'l SiftedOdds) {
        (self.odds, self.rules) = (odds, &odds.rules);
        self.made.clear();
        self.is_haunted = false;
        self.births.begin_level();
    }

    #[inline]
    pub fn now(&self) -> Moment {
        Moment {
            made: self.made.len(),
            uniques: self.births.uniques.len(),
            artifacts: self.artifacts,
        }
    }

    /// Unmakes everything since then, artifacts and unique monsters included.
    #[inline]
    pub fn rewind(&mut self, moment: Moment) {
        self.made.truncate(moment.made);
        self.births.uniques.truncate(moment.uniques);
        self.artifacts = moment.artifacts;
    }

    /// Whether anything since then has changed the odds of what comes later: a species has died
    /// out, or an artifact has been made and those count.
    #[inline]
    pub fn has_used_up_any(&self, since: Moment, artifacts_count: bool) -> bool {
        artifacts_count && self.artifacts != since.artifacts || self.births.any_died_out_here()
    }
}

impl Maker<'_> {
    /// Past this, a level gets no more packs, contents or repeats. No game comes near it, but a
    /// variant could multiply its limits into more than memory holds.
    #[inline(always)]
    pub fn is_overfull(&self) -> bool {
        self.room_left() == 0
    }

    #[inline(always)]
    pub fn room_left(&self) -> usize {
        const MOST_THINGS: usize = 1_000_000;
        MOST_THINGS.saturating_sub(self.made.len())
    }
}
