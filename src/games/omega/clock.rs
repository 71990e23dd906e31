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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hero,
    Monster,
    NewMinute,
    TimeUp,
}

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

    /// The hero goes first within a tick. Each side's next turn is fixed before it acts.
    #[inline(always)]
    pub fn next(&mut self, hero_speed: i32, monster_speed: i32) -> Event {
        if self.hero_due <= self.monster_due && self.hero_due < self.end.min(WRAP) {
            self.second = self.hero_due;
            self.hero_due += hero_speed;
            Event::Hero
        } else if self.monster_due < self.end {
            self.second = self.monster_due;
            self.monster_due += monster_speed;
            Event::Monster
        } else {
            self.next_minute()
        }
    }

    #[inline(always)]
    fn next_minute(&mut self) -> Event {
        let ticks_left = MOST_TICKS as i32 - self.elapsed - TICKS_A_MINUTE;
        if ticks_left <= 0 {
            self.second = self.end - 1;
            return Event::TimeUp;
        }
        self.elapsed += TICKS_A_MINUTE;
        self.minute = (self.minute + 1) % PERIOD;
        self.second = 0;
        self.hero_due -= WRAP;
        self.monster_due -= WRAP;
        self.end = ticks_left.min(TICKS_A_MINUTE);
        Event::NewMinute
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
        let mut expect = |event, tick| {
            assert_eq!((clock.next(hero_speed, monster_speed), clock.ticks()), (event, tick));
        };
        for tick in 1..=MOST_TICKS {
            if second == 0 && tick > 1 {
                expect(Event::NewMinute, tick);
            }
            if second == hero_due {
                expect(Event::Hero, tick);
                hero_due = (hero_due + hero_speed) % 60;
            }
            if second == monster_due {
                expect(Event::Monster, tick);
                monster_due = (monster_due + monster_speed - 1) % 60 + 1;
            }
            second = (second + 1) % 61;
        }
        expect(Event::TimeUp, MOST_TICKS);
    }
}
