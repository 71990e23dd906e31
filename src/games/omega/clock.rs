//! Whose turn is next (`time_clock`). It jumps from one turn to the next, past the idle ticks.

use crate::random::Dice;

/// The second runs from 0 to 60 inclusive.
const TICKS_A_MINUTE: i32 = 61;
/// Yet turns wrap at 60, so both sides lose a tick each minute.
const WRAP: i32 = 60;
/// Every tenth minute has a second status update, and healing.
pub const PERIOD: i32 = 10;
const LONGEST_MINUTES: i32 = 30;
/// When a fight is called off.
const MOST_TICKS: u32 = (LONGEST_MINUTES * TICKS_A_MINUTE) as u32;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Ticks from the start of the fight to the start of this minute.
    elapsed: i32,
    /// Of this period, from 0.
    pub minute: i32,
    second: i32,
    /// The hero is due at seconds 0 to 59, and the monster at 1 to 60. More means next minute.
    hero_due: i32,
    monster_due: i32,
    /// The first second of this minute at which nobody acts.
    end: i32,
}

impl Clock {
    /// Any moment, with the hero due now and the monster a tick later.
    #[inline(always)]
    pub fn start(dice: &mut Dice) -> Self {
        let mut dice = dice.handful();
        let (second, minute) = (dice.below(WRAP), dice.below(PERIOD));
        Self {
            elapsed: -second,
            minute,
            second,
            hero_due: second,
            monster_due: second + 1,
            end: TICKS_A_MINUTE,
        }
    }

    /// Moves on to the hero's turn, if that is next. He goes first within a tick. Each side's next
    /// turn is fixed before it acts.
    #[inline(always)]
    pub fn reach_hero(&mut self, speed: i32) -> bool {
        let due = self.hero_due <= self.monster_due.min(self.end.min(WRAP) - 1);
        if due {
            self.second = self.hero_due;
            self.hero_due += speed;
        }
        due
    }

    /// Failing that, moves on to the monster's, if it has another in this minute.
    #[inline(always)]
    pub fn reach_monster(&mut self, speed: i32) -> bool {
        let due = self.monster_due < self.end;
        if due {
            self.second = self.monster_due;
            self.monster_due += speed;
        }
        due
    }

    /// Lets the hero's turns pass unused until the next minute.
    #[inline(always)]
    pub fn skip_hero(&mut self, speed: i32) {
        self.hero_due += (WRAP - self.hero_due + speed - 1).max(0) / speed * speed;
    }

    /// Failing both, moves on to the next minute, unless time is up.
    #[inline(always)]
    pub fn reach_next_minute(&mut self) -> bool {
        let ticks_left = MOST_TICKS as i32 - self.elapsed - TICKS_A_MINUTE;
        if ticks_left <= 0 {
            self.second = self.end - 1;
            return false;
        }
        self.elapsed += TICKS_A_MINUTE;
        self.minute = (self.minute + 1) % PERIOD;
        self.second = 0;
        self.hero_due -= WRAP;
        self.monster_due -= WRAP;
        self.end = ticks_left.min(TICKS_A_MINUTE);
        true
    }

    /// How long it has run, counting the first tick and this one.
    #[inline(always)]
    pub fn ticks(&self) -> u32 {
        (self.elapsed + self.second + 1) as u32
    }
}

#[test]
fn jumping_gives_the_turns_that_ticking_does() {
    let mut dice = Dice::stream(crate::random::Seed(1), 0);
    for _ in 0..500 {
        let (hero_speed, monster_speed) = (dice.die(25), dice.die(30));
        let mut clock = Clock::start(&mut dice);
        let Clock { mut second, mut hero_due, mut monster_due, .. } = clock;
        let mut asleep = false;
        let expect = |clock: &mut Clock, event, tick| {
            let next = match () {
                () if clock.reach_hero(hero_speed) => "hero",
                () if clock.reach_monster(monster_speed) => "monster",
                () if clock.reach_next_minute() => "minute",
                () => "time up",
            };
            assert_eq!((next, clock.ticks()), (event, tick));
        };
        for tick in 1..=MOST_TICKS {
            if second == 0 && tick > 1 {
                expect(&mut clock, "minute", tick);
                asleep = false;
            }
            if second == hero_due {
                if !asleep {
                    expect(&mut clock, "hero", tick);
                }
                hero_due = (hero_due + hero_speed) % 60;
            }
            if second == monster_due {
                expect(&mut clock, "monster", tick);
                monster_due = (monster_due + monster_speed - 1) % 60 + 1;
                if dice.one_in(10) {
                    asleep = true;
                    clock.skip_hero(hero_speed);
                }
            }
            second = (second + 1) % 61;
        }
        expect(&mut clock, "time up", MOST_TICKS);
    }
}
