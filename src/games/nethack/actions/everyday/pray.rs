//! One prayer (`can_pray`, `prayer_done`, `pleased`).

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use super::fortune::Fortune;
use super::only_if;
use super::wrath::{self, DEVOUT, Deity, PIOUS, STRIDENT, Standing, Wrath};
use crate::games::layers::words;
use crate::games::nethack::data::LuckRules;
use crate::games::nethack::hero::Align;
use crate::model::{Action, Form, Key, Note, Record, Refusal, Trial, each_trial, outcomes};
use crate::random::Dice;
use std::sync::Arc;

outcomes! {
    enum Answer {
        Safe = Event("safe", "the god was not angered"),
        FixedMajor = Event("fixed-major", "the major trouble was fixed"),
        FixedMinor = Event("fixed-minor", "the minor trouble was fixed"),
        Crowned = Event("crowned", "the hero was crowned"),
        Intrinsic = Event("intrinsic", "a favor: telepathy, speed, stealth or protection"),
        Spellbook = Event("spellbook", "a favor: a spellbook"),
        Glow = Event("glow", "a favor: the golden glow"),
        WeaponBlessed = Event("weapon-blessed", "a favor: the weapon was blessed"),
        Uncurse = Event("uncurse", "a favor: the pack was uncursed"),
        Tune = Event("tune", "a favor: a hint of the Castle's tune"),
        Angry = Event("angry", "the god was angered"),
        TooSoon = Event("too-soon", "the timeout was too high for the trouble"),
        Displeased = Event("displeased", "wrath: only a message"),
        Drained = Event("drained", "wrath: a level and a point of wisdom were lost"),
        Curse = Event("curse", "wrath: some of the pack was cursed"),
        Punished = Event("punished", "wrath: a ball and chain"),
        Minion = Event("minion", "wrath: a hostile minion was called"),
        Death = Event("death", "wrath: lightning, and then disintegration"),
        Timeout = Amount("timeout", "the prayer timeout afterwards; 0 for the dead"),
    }
}

pub const PRAY: NetHackAction = Action {
    name: "pray",
    summary: "one prayer: whether it is safe, and what it brings",
    example: "since=prayer turns=300,500,1000 trouble=major",
    outcomes: Answer::ALL,
    prepare,
};

words! {
    enum Since { Start, Prayer, Crowning }
    enum Trouble { None, Minor, Major, Both }
    enum Altar { None, Coaligned, Temple, Lawful, Neutral, Chaotic }
    enum Branch { Main, Gehennom }
}

const FIRST_TIMEOUT: i32 = 300;
/// What a prayer that is heard sets the timeout to, about, and what being crowned adds.
const TIMEOUT: i32 = 350;
const CROWN_TIMEOUT: i32 = 1000;
/// Better Luck reaches further along these. `None` is no favor.
const FAVORS: [Option<Answer>; 9] = {
    use Answer::*;
    let crown = Some(Crowned);
    [
        None,
        Some(WeaponBlessed),
        Some(Glow),
        Some(Tune),
        Some(Uncurse),
        Some(Intrinsic),
        Some(Spellbook),
        crown,
        crown,
    ]
};
const WRATHS: [(Wrath, Answer); 6] = [
    (Wrath::Displeased, Answer::Displeased),
    (Wrath::Drained, Answer::Drained),
    (Wrath::Curse, Answer::Curse),
    (Wrath::Punished, Answer::Punished),
    (Wrath::Minion, Answer::Minion),
    (Wrath::Death, Answer::Death),
];

/// Where the hero prays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PrayerPlace {
    Floor,
    OwnAltar {
        is_shrine: bool,
    },
    /// With the hero's record as that god sees it.
    OtherAltar {
        record: i32,
    },
    Gehennom,
}

struct Prayer {
    since: Since,
    turns: i32,
    trouble: Trouble,
    site: PrayerPlace,
    hero: Standing,
    luck_rules: LuckRules,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let since = Key("since", "what last set the timeout: the game's start, a prayer or crowning");
    let since = form.variant(since, Since::Start)?;
    let turns = form.number(Key("turns", "the turns since then"), 0..=1_000_000, 1000)?;
    let trouble = Key("trouble", "minor is being Hungry, say; major is being Weak or near death");
    let trouble = form.variant(trouble, Trouble::None)?;
    let (luck, record) = (Fortune::read(form)?, wrath::record(form)?);
    let anger = form.number(Key("anger", "the god's anger"), 0..=100, 0)?;
    let altar =
        form.variant(Key("altar", "the altar underfoot; a temple's is coaligned"), Altar::None)?;
    let (align, xl) = (keys::align(form)?, keys::hero_level(form)?.into());
    let branch = form.variant(Key("branch", "where the hero is"), Branch::Main)?;

    let site =
        if branch == Branch::Gehennom { PrayerPlace::Gehennom } else { altar.site(align, record) };
    let hero = Standing { xl, luck, record, anger, timeout: 0 };
    let prayer = Prayer { since, turns, trouble, site, hero, luck_rules: game.rules.luck };
    prayer.describe(form);
    prayer.rule_out(form);
    Ok(each_trial(move |dice, mut record| prayer.say(dice, &mut record)))
}

impl Altar {
    fn site(self, hero: Align, record: i32) -> PrayerPlace {
        let god = match self {
            Self::None => return PrayerPlace::Floor,
            Self::Coaligned | Self::Temple => hero,
            Self::Lawful => Align::Lawful,
            Self::Neutral => Align::Neutral,
            Self::Chaotic => Align::Chaotic,
        };
        match (god.sign() - hero.sign()).abs() {
            0 => PrayerPlace::OwnAltar { is_shrine: self == Self::Temple },
            1 => PrayerPlace::OtherAltar { record: record / 2 },
            _ => PrayerPlace::OtherAltar { record: -record },
        }
    }
}

impl Trouble {
    fn is_major(self) -> bool {
        matches!(self, Self::Major | Self::Both)
    }

    /// The highest timeout at which it is no impertinence to pray.
    fn excuses(self) -> i32 {
        match self {
            Self::None => 0,
            Self::Minor => 100,
            Self::Major | Self::Both => 200,
        }
    }
}

impl Prayer {
    #[inline]
    fn say(&self, dice: &mut Dice, record: &mut Record) {
        let mut hero = self.hero;
        let timeout = match self.since {
            Since::Start => FIRST_TIMEOUT,
            Since::Prayer => hero.about(TIMEOUT, dice),
            Since::Crowning => hero.about(TIMEOUT, dice) + hero.about(CROWN_TIMEOUT, dice),
        };
        hero.timeout = (timeout - self.turns).max(0);
        let angered = if self.site == PrayerPlace::Gehennom {
            let is_spared =
                hero.record > 0 && hero.luck.total().below(hero.record, self.luck_rules, dice) == 0;
            (!is_spared).then_some(Deity::Other)
        } else if hero.timeout > self.trouble.excuses() {
            record.set(Answer::TooSoon, true);
            hero = too_soon(hero);
            Some(Deity::Own)
        } else {
            self.is_unworthy().then_some(Deity::Own)
        };
        match angered {
            Some(god) => record.set(WRATHS[hero.suffer(god, dice) as usize].1, true),
            None if self.can_be_helped() => hero.timeout = self.please(dice, record),
            None => {}
        }
        record.set(if angered.is_some() { Answer::Angry } else { Answer::Safe }, true);
        record.set(Answer::Timeout, hero.timeout as u32);
    }

    fn is_unworthy(&self) -> bool {
        let Standing { luck, anger, record, .. } = self.hero;
        let record =
            if let PrayerPlace::OtherAltar { record } = self.site { record } else { record };
        luck.total().is_bad() || anger > 0 || record < 0
    }

    fn can_be_helped(&self) -> bool {
        matches!(self.site, PrayerPlace::Floor | PrayerPlace::OwnAltar { .. })
    }

    /// The die for how much the god does: 1 or 2 fix major trouble, 3 the worst of any kind as well,
    /// 4 all of it, and 5 adds a favor. Then the most that it can count for.
    fn help_die(&self) -> (i32, i32) {
        let luck = self.hero.luck.total().0;
        match self.site {
            _ if self.hero.record < STRIDENT => (1, 1),
            PrayerPlace::OwnAltar { is_shrine } => (luck + 3 + i32::from(is_shrine), 5),
            _ => (luck + 2, 3),
        }
    }

    /// Whether so much help fixes the minor trouble, and whether it brings a favor.
    fn extras(&self, help: i32) -> (bool, bool) {
        let fixes_minor = match self.trouble {
            Trouble::Minor => help >= 3,
            Trouble::Both => help >= 4,
            Trouble::None | Trouble::Major => false,
        };
        (fixes_minor, help >= 5 || self.trouble == Trouble::None && self.hero.record >= DEVOUT)
    }

    fn favors(&self) -> &[Option<Answer>] {
        &FAVORS[..(self.hero.luck.total().0.max(0) as usize + 6) / 2]
    }

    fn can_be_crowned(&self) -> bool {
        self.hero.record >= PIOUS && self.since != Since::Crowning
    }

    /// Returns the new timeout.
    fn please(&self, dice: &mut Dice, record: &mut Record) -> i32 {
        let (hero, (sides, most)) = (self.hero, self.help_die());
        let fixes_major = self.trouble.is_major()
            && (hero.record > 0 || hero.luck.total().below(2, self.luck_rules, dice) == 0);
        let (fixes_minor, is_favored) = self.extras(dice.die(sides).min(most));
        record.set(Answer::FixedMajor, fixes_major);
        record.set(Answer::FixedMinor, fixes_minor);
        let favor = match is_favored.then(|| dice.pick(self.favors())).flatten() {
            Some(Answer::Crowned) if !self.can_be_crowned() => Some(Answer::Spellbook),
            favor => favor,
        };
        favor.inspect(|&favor| record.set(favor, true));
        let is_crowned = favor == Some(Answer::Crowned) || self.since == Since::Crowning;
        hero.about(TIMEOUT, dice) + if is_crowned { hero.about(CROWN_TIMEOUT, dice) } else { 0 }
    }

    fn describe(&self, form: &mut Form) {
        let trouble = match self.trouble {
            Trouble::None => "with no trouble",
            Trouble::Minor => "in minor trouble",
            Trouble::Major => "in major trouble",
            Trouble::Both => "in major and minor trouble",
        };
        let since = match self.since {
            Since::Start => "the start of the game",
            Since::Prayer => "a successful prayer",
            Since::Crowning => "being crowned",
        };
        let remarks = &mut form.remarks;
        if self.site == PrayerPlace::Gehennom {
            remarks.title("Praying in Gehennom");
            remarks
                .note(Note::new("No prayer is answered in Gehennom: safe only means unpunished."));
        }
        remarks.title(format!("Praying {trouble}, {} turns after {since}", self.turns));
        remarks.title(format!("Praying {trouble}, by turns after {since}"));
        remarks.title(format!("Praying after {since}"));
        remarks.title("Praying");
        if self.site != PrayerPlace::Gehennom && self.is_unworthy() {
            remarks
                .note(Note::new("With bad Luck, a bad record or an angry god, no prayer is safe."));
        } else if matches!(self.site, PrayerPlace::OtherAltar { .. }) {
            remarks.note(Note::new("On another god's altar, nothing is fixed."));
        } else if self.since == Since::Start
            && !form.has("since")
            && self.site != PrayerPlace::Gehennom
        {
            let note =
                "This is the game's first prayer. If you have prayed before, set since=prayer.";
            form.remarks.note(Note::new(note));
        }
    }

    fn rule_out(&self, form: &mut Form) {
        let in_gehennom = self.site == PrayerPlace::Gehennom;
        let first_is_early = FIRST_TIMEOUT - self.turns > self.trouble.excuses();
        let may_be_early = !in_gehennom && (self.since != Since::Start || first_is_early);
        let is_doomed = self.is_unworthy() || self.since == Since::Start && first_is_early;
        let worst = match () {
            () if in_gehennom => Some(self.hero.worst_wrath(Deity::Other)),
            () if may_be_early => Some(too_soon(self.hero).worst_wrath(Deity::Own)),
            () => is_doomed.then(|| self.hero.worst_wrath(Deity::Own)),
        };
        only_if(form, may_be_early, &[Answer::TooSoon]);
        only_if(form, worst.is_some(), &[Answer::Angry]);
        for (wrath, answer) in WRATHS {
            only_if(form, Some(wrath) <= worst, &[answer]);
        }

        let (may_help, (sides, most)) = (self.can_be_helped() && !is_doomed, self.help_die());
        let (fixes_minor, is_favored) = self.extras(sides.min(most));
        only_if(form, may_help && self.trouble.is_major(), &[Answer::FixedMajor]);
        only_if(form, may_help && fixes_minor, &[Answer::FixedMinor]);
        if may_help && !fixes_minor && matches!(self.trouble, Trouble::Minor | Trouble::Both) {
            let note = "The minor trouble is never fixed: that takes more Luck, a better record or an altar.";
            form.remarks.note(Note::new(note));
        }
        for favor in FAVORS.into_iter().flatten() {
            let is_reached = self.favors().contains(&Some(favor))
                && (favor != Answer::Crowned || self.can_be_crowned());
            only_if(form, may_help && is_favored && is_reached, &[favor]);
        }
    }
}

#[inline]
fn too_soon(mut hero: Standing) -> Standing {
    hero.luck.change(-3);
    hero.upset(Deity::Own);
    hero
}
