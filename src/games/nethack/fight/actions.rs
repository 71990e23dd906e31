//! `fight`, `swing` and `attack`: their outcomes, and what each says of its case.

use super::coverage::unmodelled;
use super::data::{AttackType, DamageType};
use super::duel::{Duel, Ending};
use super::fighter::Hold;
use super::keys::Setup;
use super::matchup::Matchup;
use super::notes;
use crate::games::nethack::actions::Scenes;
use crate::model::{
    Action, ActionOf, Batch, Form, Note, Record, Refusal, Trial, deferred, outcomes,
};
use crate::random::Dice;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

/// What both sides have in a single move, so that no damage is cut short.
const AMPLE_HP: i32 = 1000;

pub const FIGHT: ActionOf<Scenes> = Action {
    name: "fight",
    summary: "the hero and one monster trade blows until one is dead",
    example: "'soldier ant' role=valkyrie xl=5 ac=0 weapon='+2 long sword'",
    outcomes: Fought::ALL,
    prepare: fight,
};

pub const SWING: ActionOf<Scenes> = Action {
    name: "swing",
    summary: "one move of the hero, against a monster with 1,000 hit points",
    example: "monster=vampire weapon='long sword,Grayswandir' skill=expert --outcome damage",
    outcomes: Swung::ALL,
    prepare: swing,
};

pub const ATTACK: ActionOf<Scenes> = Action {
    name: "attack",
    summary: "one move of a monster, with all its attacks",
    example: "monster=minotaur xl=14 ac=0,-10,-20 --outcome damage",
    outcomes: Attacked::ALL,
    prepare: attack,
};

outcomes! {
    enum Fought {
        Win = Event("win", "the monster dies, and the hero outlives any last splash or blast"),
        Death = Event("death", "the hero dies"),
        Other = Event("other", "both are alive after 1,000 turns"),
        Turns = Amount("turns", "how long it lasts"),
        Damage = Amount("damage", "hit points that the hero loses, with no overkill"),
    }
}

outcomes! {
    enum Swung {
        Hit = Amount("hit", "weapons that land, even for no damage"),
        Damage = Amount("damage", "hit points that the monster loses"),
        Slain = Event("slain", "it is killed outright; the trial then counts only here and in hit"),
        Hurt = Amount("hurt", "hit points that its passive attack costs the hero"),
        Helpless = Amount("helpless", "turns for which that freezes him"),
        Stunned = Amount("stunned", "turns for which that stuns him"),
    }
}

outcomes! {
    enum Attacked {
        Hit = Amount("hit", "attacks that land; an engulfing counts, and a gaze or blast does not"),
        Damage = Amount("damage", "hit points that the hero loses, poison and drains included"),
        Slain = Event("slain", "he dies; the trial then counts only here and in hit"),
        Poisoned = Amount("poisoned", "doses of poison that he does not resist"),
        Weakened = Amount("weakened", "points of attributes that he loses"),
        Drained = Amount("drained", "levels that he loses"),
        Helpless = Amount("helpless", "turns of sleep or paralysis"),
        Confused = Amount("confused", "turns of confusion"),
        Held = Event("held", "he is stuck or engulfed"),
    }
}

fn fight(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let setup = Setup::read(game, form, |opponent| opponent.obstacle().is_none(), None)?;
    refuse_uncovered(game, &setup)?;
    form.remarks.title(format!("A fight with {}", setup.foe_in_words(game)));
    form.remarks.only_if_seen(Fought::Other);
    form.remarks.note(Note::new("The monster stands and fights, and neither side uses items."));
    notes::defaults_by_level(form, &setup);
    notes::innate_resistances(form, &setup);
    notes::bashing(game, form, &setup);
    notes::idle_attacks(form, &setup);
    notes::lone_monster(form, setup.opponent(game));
    Ok(trials(game, setup, |duel, mut record| {
        let ending = match duel.fight() {
            Break(Ending::Win) => Fought::Win,
            Break(Ending::Death) => Fought::Death,
            Continue(()) => Fought::Other,
        };
        record.set(ending, true);
        record.set(Fought::Turns, duel.counts.turns);
        record.set(Fought::Damage, duel.hero.lost as u32);
    }))
}

fn swing(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let setup = Setup::read(game, form, |_| true, Some(AMPLE_HP))?;
    form.remarks.title(format!("One move of the hero against {}", setup.foe_in_words(game)));
    form.remarks.title("One move of the hero");
    notes::bashing(game, form, &setup);
    form.remarks.unused(&["hp", "con", "ac", "mc", "speed", "monster_weapon"]);
    let passive = setup.combatant.attack(AttackType::Passive);
    if let Some(passive) = passive.filter(|attack| !attack.is_modelled()) {
        let text = format!("Left out, because it is not modelled: {}.", unmodelled(&passive));
        form.remarks.note(Note::warning(text));
    }
    let damage = passive.map(|attack| attack.damage);
    let [freezes, stuns] = [DamageType::Paralysis, DamageType::Stun].map(|it| damage == Some(it));
    for (outcome, can_happen) in [
        (Swung::Slain, setup.arms.weapon.is_some_and(|it| it.artifact.is_some())),
        (Swung::Hurt, passive.is_some() && !freezes && !stuns),
        (Swung::Helpless, freezes),
        (Swung::Stunned, stuns),
    ] {
        if !can_happen {
            form.remarks.cannot_happen(outcome);
        }
    }
    Ok(trials(game, setup, |duel, mut record| {
        (duel.foe.hp, duel.foe.max_hp) = (AMPLE_HP, AMPLE_HP);
        let _ = duel.swing();
        record.set(Swung::Hit, duel.counts.landed);
        if duel.foe.hp <= 0 {
            return record.set(Swung::Slain, true);
        }
        record.set(Swung::Damage, duel.counts.dealt as u32);
        record.set(Swung::Hurt, duel.hero.lost as u32);
        record.set(Swung::Helpless, duel.hero.helpless);
        record.set(Swung::Stunned, duel.hero.stunned);
    }))
}

fn attack(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    use DamageType::*;
    let setup = Setup::read(game, form, |opponent| opponent.obstacle().is_none(), Some(AMPLE_HP))?;
    refuse_uncovered(game, &setup)?;
    form.remarks.title(format!("One move of {}", setup.foe_in_words(game)));
    form.remarks.title("One move of a monster");
    notes::innate_resistances(form, &setup);
    notes::idle_attacks(form, &setup);
    form.remarks.unused(&["str", "luck", "speed", "enchantment", "blessed", "skill", "suit"]);
    let attacks = &setup.combatant.attacks;
    let poisons = Poison | PoisonDexterity | PoisonConstitution;
    for (outcome, causes) in [
        (Attacked::Poisoned, poisons),
        (Attacked::Weakened, poisons),
        (Attacked::Drained, DrainLife.into()),
        (Attacked::Helpless, Sleep | Paralysis),
        (Attacked::Confused, Confusion.into()),
    ] {
        if !attacks.iter().any(|attack| causes.contains(attack.damage)) {
            form.remarks.cannot_happen(outcome);
        }
    }
    let grabs = AttackType::Hug | AttackType::Engulf;
    if !attacks.iter().any(|it| grabs.contains(it.means) || (Stick | Wrap).contains(it.damage)) {
        form.remarks.cannot_happen(Attacked::Held);
    }
    Ok(trials(game, setup, |duel, mut record| {
        let ending = duel.attack_round();
        record.set(Attacked::Hit, duel.counts.landed);
        if ending == Break(Ending::Death) {
            return record.set(Attacked::Slain, true);
        }
        let (before, after) = (&duel.matchup.fresh, &duel.hero);
        record.set(Attacked::Damage, after.lost as u32);
        record.set(Attacked::Poisoned, duel.counts.doses);
        record
            .set(Attacked::Weakened, before.attribute_points().abs_diff(after.attribute_points()));
        record.set(Attacked::Drained, before.xl.abs_diff(after.xl));
        record.set(Attacked::Helpless, after.helpless);
        record.set(Attacked::Confused, after.confused);
        record.set(Attacked::Held, after.hold != Hold::Free);
    }))
}

fn refuse_uncovered(game: &Scenes, setup: &Setup) -> Result<(), Refusal> {
    let Some(obstacle) = setup.opponent(game).obstacle() else { return Ok(()) };
    let name = &game.species[setup.species].name;
    let reason = format!(
        "there is no duel with `{name}`, because {obstacle} is not modelled; \
         the action `swing` still gives the hero's blows against it"
    );
    Err(Refusal::of_key("monster", reason))
}

fn trials(
    game: &Arc<Scenes>,
    setup: Setup,
    play: impl Fn(&mut Duel, Record) + Copy + Send + Sync + 'static,
) -> Box<dyn Trial> {
    struct Duels<F>(Matchup, F);

    impl<F: Fn(&mut Duel, Record) + Send + Sync> Trial for Duels<F> {
        fn run(&self, dice: &mut Dice, batch: &mut Batch) {
            self.0.each_duel(dice, batch, &self.1);
        }
    }

    let game = game.clone();
    deferred(move || Box::new(Duels(Matchup::new(&game, &setup), play)))
}
