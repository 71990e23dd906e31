//! One case, with all that no roll can change worked out once.

use super::blows::ReadyAttack;
use super::data::{Attack, AttackType, Combatant, MeleeData, MeleeRules, TwoWeapons};
use super::duel::{Duel, DuelCounts};
use super::fighter::{Character, Fighter};
use super::flurry::Flurry;
use super::foe::{Foe, Opponent};
use super::gear::{FoeWeapon, Gear, Outfitter};
use super::hands::{Hand, HandMaker};
use super::keys::Setup;
use super::weapon_keys::MonsterWeapon;
use crate::games::nethack::GameData;
use crate::games::nethack::actions::Scenes;
use crate::games::nethack::rules::{Birthplace, Landing, LevelContext, LevelRules, Maker};
use crate::games::nethack::shortcuts::SiftedOdds;
use crate::model::{Batch, Item, MonsterId, Record};
use crate::random::{Dice, Weighted};
use std::sync::Arc;

pub struct Matchup {
    data: Arc<GameData>,
    melee: Arc<MeleeData>,
    pub character: Character,
    /// The hero before the first turn.
    pub fresh: Fighter,
    pub main_hand: Hand,
    /// A second weapon is the first of these if it shares the main hand's roll to hit.
    pub following_hand: Option<Hand>,
    pub off_hand: Option<Hand>,
    species: MonsterId,
    pub combatant: Combatant,
    pub attacks: Vec<ReadyAttack>,
    pub flurry: Option<Flurry>,
    pub passive: Option<Attack>,
    pub burst: Option<Attack>,
    pub foe_speed: i32,
    foe_level: i32,
    foe_hp: Weighted<i32>,
    foe_ac: Option<i32>,
    foe_weapon: MonsterWeapon,
    /// How it is equipped, if that can matter.
    outfitting: Option<(Outfitter, Arc<SiftedOdds>)>,
}

impl Matchup {
    pub fn new(game: &Scenes, setup: &Setup) -> Self {
        let Setup { melee, species, combatant, character, arms, .. } = setup;
        let (rules, level) = (&melee.rules, LevelContext::ordinary(setup.depth));
        let opponent = Opponent { species: &game.species[*species], combatant };
        let hands = HandMaker { things: game, rules, character, arms, opponent };
        let adjusted = LevelRules::new(&game.data, setup.hero, level).level_of(*species);
        let (foe_level, foe_hp) = opponent.level_and_hit_points(adjusted);
        let outfitter = Outfitter::new(game, melee, opponent).filter(|_| {
            setup.monster_ac.is_none() || setup.monster_weapon == MonsterWeapon::AsMade
        });
        let (following_hand, off_hand) = match rules.swing.two_weapons {
            TwoWeapons::OneRoll => (hands.off_hand(), None),
            TwoWeapons::OwnRolls => (None, hands.off_hand()),
        };
        let attacks = ReadyAttack::all(&combatant.attacks, rules, character.magic_cancellation);
        Self {
            data: game.data.clone(),
            melee: melee.clone(),
            character: character.clone(),
            fresh: Fighter::new(character),
            main_hand: hands.main_hand(),
            following_hand,
            off_hand,
            species: *species,
            combatant: combatant.clone(),
            flurry: Flurry::new(&attacks, character, foe_level),
            attacks,
            passive: combatant.attack(AttackType::Passive),
            burst: combatant.attack(AttackType::Burst),
            foe_speed: opponent.species.speed.into(),
            foe_level,
            foe_hp: foe_hp.table(),
            foe_ac: setup.monster_ac,
            foe_weapon: setup.monster_weapon,
            outfitting: outfitter.map(|outfitter| (outfitter, game.on(setup.hero, level).odds)),
        }
    }

    #[inline(always)]
    pub fn rules(&self) -> &MeleeRules {
        &self.melee.rules
    }

    #[inline]
    pub fn opponent(&self) -> Opponent<'_> {
        Opponent { species: &self.data.species[self.species], combatant: &self.combatant }
    }

    /// Gives `play` a fresh hero and a new monster for each trial of a batch.
    #[inline(always)]
    pub fn each_duel(&self, dice: &mut Dice, batch: &mut Batch, play: impl Fn(&mut Duel, Record)) {
        let mut outfitting = self
            .outfitting
            .as_ref()
            .map(|(outfitter, odds)| (outfitter, Maker::new(dice.fork(), odds)));
        let mut bare = Foe { level: self.foe_level, ..Foe::default() };
        self.equip(&mut bare, Gear::default());
        let counts = DuelCounts::default();
        let mut duel =
            Duel { matchup: self, dice: dice.fork(), hero: self.fresh, foe: bare, counts };
        for trial in 0..batch.trials() {
            (duel.hero, duel.counts) = (self.fresh, counts);
            duel.foe = bare;
            if let Some((outfitter, maker)) = &mut outfitting {
                self.equip(&mut duel.foe, self.new_gear(outfitter, maker));
            }
            duel.foe.hp = self.foe_hp.draw(&mut duel.dice);
            duel.foe.max_hp = duel.foe.hp;
            play(&mut duel, batch.record(trial));
        }
    }

    /// A pack comes from the maker that levels use.
    #[inline(never)]
    fn new_gear(&self, outfitter: &Outfitter, maker: &mut Maker) -> Gear {
        maker.begin_game();
        maker.begin_level(maker.odds);
        maker.give_birth(
            self.species,
            None,
            Birthplace { landing: Landing::Lost, ..Birthplace::IN_PLAY },
        );
        outfitter.choose(&maker.made)
    }

    /// Gives it its gear, but for what the keys put in its place.
    #[inline]
    fn equip<'m>(&'m self, foe: &mut Foe<'m>, gear: Gear) {
        let weapon = match self.foe_weapon {
            MonsterWeapon::AsMade => gear.weapon,
            MonsterWeapon::None => None,
            MonsterWeapon::Given(object) => Some(Item::plain(object)),
        };
        foe.ac = self.foe_ac.unwrap_or(i32::from(self.opponent().species.ac) - gear.protection);
        foe.weapon = weapon.and_then(|item| FoeWeapon::of(&self.data, &self.melee, item));
    }
}
