//! The hero's health as minutes pass (`minute_status_check`, `tenminute_check`).

use super::clock::PERIOD;

/// What each update costs a poisoned hero.
const POISON_DAMAGE: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub hp: i32,
    pub max_hp: i32,
    pub level: i32,
    /// Updates left of each.
    pub poison: i32,
    pub sleep: i32,
    /// Periods left.
    pub disease: i32,
}

impl Status {
    #[inline(always)]
    pub fn healthy(level: i32, hp: i32) -> Self {
        Self { hp, max_hp: hp, level, poison: 0, sleep: 0, disease: 0 }
    }

    #[inline(always)]
    pub fn is_dead(&self) -> bool {
        self.hp <= 0
    }

    /// The start of this minute of a period.
    #[inline(always)]
    pub fn begin(&mut self, minute: i32) {
        self.update(1);
        if minute == 0 {
            self.end_period();
        }
    }

    /// Waits from some time in `minute` until the poison ends or kills. Returns the minutes that
    /// this takes.
    #[inline(always)]
    pub fn outlast_poison(&mut self, minute: i32) -> i32 {
        let (mut waited, mut left_of_period) = (0, PERIOD - minute);
        while self.poison > 0 && !self.is_dead() {
            let fatal = (self.hp + POISON_DAMAGE - 1) / POISON_DAMAGE;
            let minutes = left_of_period.min(self.poison).min(fatal);
            self.update(minutes);
            waited += minutes;
            if minutes == left_of_period && !self.is_dead() {
                self.end_period();
            }
            left_of_period = PERIOD;
        }
        waited
    }

    /// Whether he is alive after [`Self::outlast_poison`], worked out with no loop.
    #[inline(always)]
    pub fn outlives_poison(&self, minute: i32) -> bool {
        const UPDATES: i32 = PERIOD + 1;
        const A_PERIOD: i32 = UPDATES * POISON_DAMAGE;
        let first = self.poison.min(UPDATES - minute);
        let hp = self.hp - first * POISON_DAMAGE;
        let heals = (self.level + 1).min(A_PERIOD);
        let (periods, rest) = ((self.poison - first) / UPDATES, (self.poison - first) % UPDATES);
        // He is at his lowest either at the very end, or just before he last heals.
        let fall =
            periods * (A_PERIOD - heals) + (rest * POISON_DAMAGE).max(heals * periods.min(1));
        (hp > 0) & (self.max_hp.min(hp + self.level + 1) > fall)
    }

    #[inline(always)]
    fn update(&mut self, times: i32) {
        let doses = self.poison.min(times);
        self.poison -= doses;
        self.hp -= doses * POISON_DAMAGE;
        self.sleep = (self.sleep - times).max(0);
    }

    #[inline(always)]
    fn end_period(&mut self) {
        self.update(1);
        self.disease = (self.disease - 1).max(0);
        if self.disease == 0 && !self.is_dead() {
            self.hp = self.max_hp.min(self.hp + self.level + 1);
        }
    }

    /// Each level lost takes its share of his hit points, and he dies below level 0
    /// (`level_drain`).
    pub fn lose_levels(&mut self, levels: i32) {
        let lost = levels * (self.max_hp / (self.level + 1));
        self.level -= levels;
        self.max_hp -= lost;
        self.hp = if self.level < 0 { 0 } else { self.hp - lost };
    }
}
