//! `rules.toml`, which explains the fields.

use super::{Things, Trait};
use crate::games::layers::{Entry, Fields, FromText, Read, words};
use crate::games::nethack::map::Terrain;
use crate::model::{MonsterId, ObjectId};
use crate::random::{Chance, Weighted};
use enumset::EnumSet;

/// Declares a group of rules, each of which is read from the field of its own name.
macro_rules! groups {
    ($(pub struct $name:ident { $($field:ident: $type:ty,)+ })+) => {$(
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            $(pub $field: $type,)+
        }

        impl $name {
            fn read(group: &mut Fields) -> Read<Self> {
                Ok(Self { $($field: group.get(stringify!($field))?,)+ })
            }
        }
    )+};
}

groups! {
    pub struct RoomOdds {
        monster: Chance,
        gold: Chance,
        fountain: Chance,
        sink: Chance,
        toilet: Chance,
        altar: Chance,
        statue: Chance,
        object: Chance,
        another_object: Chance,
        chest: Chance,
        sleeper: Sleeper,
        grave_gold: GraveGold,
    }

    pub struct NicheOdds {
        teleporter: Chance,
        trap_door: Chance,
        hidden: Chance,
        doorless: Chance,
        object: Chance,
        prisoner: Chance,
    }

    pub struct TrapRules {
        victim_die: u8,
        statue_draws: u8,
    }

    pub struct StatueRules {
        gold: StatueGold,
    }

    pub struct MapRules {
        corridors: Corridors,
        main_door: MainDoor,
        rogue_doors: RogueDoors,
    }

    pub struct DifficultyRules {
        per_floor_climbed: u8,
    }

    pub struct MazeRules {
        styles: MazeStyles,
        outer_measure: OuterMeasure,
        outer_monsters: OuterMonsters,
        vibrating_square: VibratingSquare,
    }

    pub struct SpecialLevelRules {
        rooms_filled: RoomsFilled,
        rooms_joined: RoomsJoined,
        habitats: Habitats,
    }

    pub struct SpecialRoomRules {
        several_doors: SeveralDoors,
    }

    pub struct GoldDice {
        head_start: u8,
        die: u8,
        near_surface: GoldDie,
    }

    pub struct BoxOdds {
        locked: Chance,
    }

    pub struct RingRules {
        unenchanted: UnenchantedRing,
    }

    pub struct MonsterRules {
        hardest_rounds: Rounding,
        alignment_step: u8,
        quest_enemy: Chance,
        woodchuck: Chance,
        class_draw: ClassWeights,
        listed_class: ListedClass,
        player_level: PlayerLevel,
        shapechanger: Shapechanger,
        angel: NewAngel,
        roaming_angel: Chance,
        demon_draws: u8,
        no_demon: NoDemon,
        sokoban_giants: SokobanGiants,
    }

    pub struct GroupRules {
        quartered_below: u8,
        halved_below: u8,
    }

    pub struct WandererOdds {
        usual: Chance,
        below_castle: Chance,
        after_invocation: Chance,
    }

    pub struct LuckRules {
        pull: LuckPull,
    }
}

words! {
    pub enum SeveralDoors { May, Never }
    pub enum Sleeper { WithGroup, Alone }
    pub enum GraveGold { Heap, Buried }
    pub enum StatueGold { Lost, Kept }
    pub enum Corridors { Direct, Wandering }
    pub enum MainDoor { Oldest, Newest }
    pub enum RogueDoors { MayBeMimics, Empty }
    pub enum MazeStyles { One, Varied }
    pub enum OuterMeasure { Whole, Half }
    pub enum OuterMonsters { Anywhere, OnLand }
    pub enum NewAngel { Godless, Lawful }
    pub enum VibratingSquare { Unmarked, Trap }
    pub enum RoomsFilled { First, Last }
    pub enum RoomsJoined { Sorted, AsListed }
    pub enum Habitats { Swimmers, All }
    pub enum NoDemon { Random, Ghost }
    pub enum SokobanGiants { Any, Redrawn }
    pub enum GoldDie { Whole, Tapered }
    pub enum UnenchantedRing { Slight, Strong }
    pub enum Rounding { Down, Up }
    pub enum ClassWeights { Dealt, Weighed }
    pub enum ListedClass { Any, Capped }
    pub enum PlayerLevel { Species, Hero }
    pub enum Shapechanger { Equipped, EmptyHanded }
    pub enum MinesKin { Thinned, Usurped }
    pub enum LuckPull { Truncated, Rounded }
}

pub struct DeathRules {
    pub barren: EnumSet<Trait>,
    pub soaked: Chance,
    pub in_bubble: Chance,
    pub small_leave_weight: u16,
    pub small_leave_also: Vec<ObjectId>,
}

pub struct RuleNumbers {
    pub room: RoomOdds,
    pub niche: NicheOdds,
    pub trap: TrapRules,
    pub statue: StatueRules,
    pub map: MapRules,
    pub difficulty: DifficultyRules,
    pub special_room: SpecialRoomRules,
    pub special_level: SpecialLevelRules,
    pub gold_heap: GoldDice,
    pub gold_in_box: GoldDice,
    pub boxes: BoxOdds,
    pub ring: RingRules,
    pub monster: MonsterRules,
    pub group: GroupRules,
    pub wanderer: WandererOdds,
    pub mines_kin: MinesKin,
    /// Each species, and who takes its place.
    pub usurpers: Vec<(MonsterId, MonsterId)>,
    pub death: DeathRules,
    /// The most that come with a player monster's weapon of each of these kinds.
    pub spare_weapons: Vec<(ObjectId, u8)>,
    pub luck: LuckRules,
    pub maze: MazeRules,
    pub maze_walls: Weighted<Terrain>,
}

impl RuleNumbers {
    pub(super) fn read(things: &Things, file: &mut Fields) -> Read<Self> {
        let (gold_heap, gold_in_box) = file.needed("gold")?.read(|gold| {
            Ok((
                gold.needed("heap")?.read(GoldDice::read)?,
                gold.needed("box")?.read(GoldDice::read)?,
            ))
        })?;
        let usurper = |name: &str, by: &Entry| {
            Ok((by.check(things.species_named(name))?, by.look_up(|by| things.species_named(by))?))
        };
        let (mines_kin, usurpers) = file
            .needed("mines")?
            .read(|mines| Ok((mines.get("kin")?, mines.each_named("usurpers", usurper)?)))?;
        let death = |death: &mut Fields| {
            Ok(DeathRules {
                barren: death.get("barren")?,
                soaked: death.get("soaked")?,
                in_bubble: death.get("in_bubble")?,
                small_leave_weight: death.get("small_leave_weight")?,
                small_leave_also: death
                    .each("small_leave_also", |name| name.look_up(|it| things.object_named(it)))?,
            })
        };
        let spares =
            |name: &str, most: &Entry| Ok((most.check(things.object_named(name))?, most.parse()?));
        let (maze, maze_walls) = file
            .needed("maze")?
            .read(|maze| Ok((MazeRules::read(maze)?, walls(maze.needed("walls")?)?)))?;
        Ok(Self {
            room: file.needed("room")?.read(RoomOdds::read)?,
            niche: file.needed("niche")?.read(NicheOdds::read)?,
            special_room: file.needed("special_room")?.read(SpecialRoomRules::read)?,
            special_level: file.needed("special_level")?.read(SpecialLevelRules::read)?,
            trap: file.needed("trap")?.read(TrapRules::read)?,
            statue: file.needed("statue")?.read(StatueRules::read)?,
            map: file.needed("map")?.read(MapRules::read)?,
            difficulty: file.needed("difficulty")?.read(DifficultyRules::read)?,
            gold_heap,
            gold_in_box,
            boxes: file.needed("box")?.read(BoxOdds::read)?,
            ring: file.needed("ring")?.read(RingRules::read)?,
            monster: file.needed("monster")?.read(MonsterRules::read)?,
            group: file.needed("group")?.read(GroupRules::read)?,
            wanderer: file.needed("wanderer")?.read(WandererOdds::read)?,
            mines_kin,
            usurpers,
            death: file.needed("death")?.read(death)?,
            spare_weapons: file
                .needed("player")?
                .read(|it| it.each_named("spare_weapons", spares))?,
            luck: file.needed("luck")?.read(LuckRules::read)?,
            maze,
            maze_walls,
        })
    }
}

fn walls(table: &Entry) -> Read<Weighted<Terrain>> {
    let weights = table.each_named(|name, weight| {
        Ok((weight.check(Terrain::from_text(name))?, weight.parse::<u16>()?))
    })?;
    table.check(Weighted::new(weights).ok_or("no kind of wall has a weight above 0"))
}
