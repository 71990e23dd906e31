//! Sitting on a throne (`dosit`).

use super::super::NetHackAction;
use super::super::scene::Scenes;
use super::fortune::Fortune;
use super::only_if;
use crate::games::layers::words;
use crate::model::{Action, Form, Key, Record, Refusal, Trial, each_trial, outcomes};
use crate::random::Dice;
use std::sync::Arc;

outcomes! {
    enum Effect {
        Wish = Event("wish", "a wish"),
        Genocide = Event("genocide", "a genocide"),
        Identify = Event("identify", "some of the pack was identified"),
        AttributeGained = Event("attribute-gained", "an attribute rose"),
        Heal = Event("heal", "the hero was healed"),
        SeeInvisible = Event("see-invisible", "the hero learned to see invisible"),
        Mapping = Event("mapping", "the level was mapped"),
        LuckGained = Event("luck-gained", "Luck rose, in place of a wish"),
        AttributeLost = Event("attribute-lost", "an attribute fell"),
        Shock = Event("shock", "an electric shock"),
        Robbed = Event("robbed", "the hero's gold was taken"),
        Audience = Event("audience", "a court was summoned"),
        Curse = Event("curse", "some of the pack was cursed"),
        Blind = Event("blind", "the hero was blinded"),
        LuckLost = Event("luck-lost", "Luck fell; the mean is by how much"),
        Teleport = Event("teleport", "the hero was teleported"),
        Aggravate = Event("aggravate", "monsters were aggravated"),
        Confusion = Event("confusion", "the hero was confused"),
        Vanished = Event("vanished", "the throne is gone"),
        Sits = Amount("sits", "times that the hero sat"),
    }
}

pub const THRONE: NetHackAction = Action {
    name: "throne",
    summary: "sitting on a throne",
    example: "method=sit-until-gone luck=0,5 --outcome wish",
    outcomes: Effect::ALL,
    prepare,
};

words! {
    enum Method { Sit, SitUntilGone }
    pub enum Blinding { Harmless, Unlucky }
}

#[derive(Clone, Copy)]
struct Sitter {
    luck: Fortune,
    sees_invisible: bool,
    blinding: Blinding,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let repeats = form.variant(Key("method", "how often"), Method::Sit)? == Method::SitUntilGone;
    let (luck, blinding) = (Fortune::read(form)?, game.everyday()?.blinding);
    let sitter = Sitter { luck, sees_invisible: false, blinding };
    if repeats {
        form.remarks.title("Sitting on a throne until it vanishes");
    }
    form.remarks.title("Sitting on a throne");
    sitter.rule_out(form, repeats);
    Ok(each_trial(move |dice, mut record| {
        let mut sitter = sitter;
        let mut is_gone = sitter.sit(dice, &mut record);
        while repeats && !is_gone {
            is_gone = sitter.sit(dice, &mut record);
        }
        record.set(Effect::Vanished, is_gone);
    }))
}

impl Sitter {
    fn rule_out(self, form: &mut Form, repeats: bool) {
        use Effect::*;
        let (luck, can_fall) = (self.luck.total().0, self.blinding == Blinding::Unlucky);
        only_if(form, luck < 0, &[LuckGained, Aggravate]);
        only_if(form, luck > 0, &[Blind]);
        only_if(form, luck > 0 && can_fall, &[LuckLost]);
        only_if(form, luck <= 0 || repeats && can_fall, &[Curse]);
        only_if(form, luck < 0 || repeats, &[Mapping]);
        only_if(form, luck >= 0 || repeats, &[SeeInvisible, Teleport]);
        form.remarks.goes_without_saying(if repeats { Vanished } else { Sits });
    }

    /// Whether the throne vanishes. It never does under a hero who has been teleported off it.
    #[inline]
    fn sit(&mut self, dice: &mut Dice, record: &mut Record) -> bool {
        record.add(Effect::Sits, 1);
        let effect = dice.one_in(3).then(|| self.effect(dice, record));
        effect.inspect(|&effect| record.add(effect, 1));
        effect != Some(Effect::Teleport) && dice.one_in(3)
    }

    fn effect(&mut self, dice: &mut Dice, record: &mut Record) -> Effect {
        let luck = self.luck.total().0;
        match dice.die(13) {
            1 => Effect::AttributeLost,
            2 => Effect::AttributeGained,
            3 => Effect::Shock,
            4 => Effect::Heal,
            5 => Effect::Robbed,
            6 if self.luck.own + dice.below(5) < 0 => {
                self.luck.change(1);
                Effect::LuckGained
            }
            6 => Effect::Wish,
            7 => Effect::Audience,
            8 => Effect::Genocide,
            9 if luck > 0 => {
                if self.blinding == Blinding::Unlucky {
                    let loss = dice.die(luck.min(2));
                    self.luck.change(-loss);
                    record.add(Effect::LuckLost, loss as u32);
                }
                Effect::Blind
            }
            9 => Effect::Curse,
            10 if luck < 0 || self.sees_invisible => Effect::Mapping,
            10 => {
                self.sees_invisible = true;
                Effect::SeeInvisible
            }
            11 if luck < 0 => Effect::Aggravate,
            11 => Effect::Teleport,
            12 => Effect::Identify,
            _ => Effect::Confusion,
        }
    }
}
