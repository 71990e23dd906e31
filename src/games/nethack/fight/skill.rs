//! What skill adds to hit and to damage (`weapon_hit_bonus`, `weapon_dam_bonus`).

use crate::games::layers::words;

words! {
    /// The last two are only for bare hands.
    pub enum Skill { Unskilled, Basic, Skilled, Expert, Master, GrandMaster }
}

#[derive(Clone, Copy, Debug)]
pub struct SkillBonus {
    pub to_hit: i32,
    pub damage: i32,
}

impl Skill {
    pub fn with_a_weapon(self) -> SkillBonus {
        self.pick(&[-4, 0, 2, 3], &[-2, 0, 1, 2])
    }

    pub fn with_two_weapons(self) -> SkillBonus {
        self.pick(&[-9, -7, -5, -3], &[-3, -1, 0, 1])
    }

    pub fn with_bare_hands(self) -> SkillBonus {
        self.pick(&[1, 1, 2, 2, 3, 3], &[0, 1, 1, 2, 2, 3])
    }

    pub fn in_martial_arts(self) -> SkillBonus {
        self.pick(&[2, 3, 4, 5, 6, 7], &[1, 3, 4, 6, 7, 9])
    }

    fn pick(self, to_hit: &[i32], damage: &[i32]) -> SkillBonus {
        SkillBonus { to_hit: to_hit[self as usize], damage: damage[self as usize] }
    }
}
