//! Reading a `dungeon.toml`, whose opening comment explains the fields.

use super::floor::{MOST_BRANCHES, MOST_FLOORS};
use super::layout::{
    Below, BranchLayout, Exit, Floors, LONGEST_BRANCH, LevelVariants, MOST_SITES, Passage, Site,
    Span,
};
use super::{BranchFacts, Dungeon, Landmarks, LevelFacts, Region};
use crate::games::layers::{Entry, Fields, Read};
use crate::model::{Alias, BranchId, Depth, Id, IdVec, LevelId};
use crate::random::{Chance, DiceRoll};

const MOST_LEVELS: usize = 1000;

struct DungeonReader {
    dungeon: Dungeon,
    /// The slug of each site of each branch, as it is written.
    site_slugs: IdVec<BranchId, Vec<String>>,
}

impl Dungeon {
    pub fn read(file: &mut Fields) -> Read<Self> {
        let alias = |short: &str, phrase: &Entry| {
            Ok(Alias { short: short.into(), phrase: phrase.parse()? })
        };
        let (doom, ordinary) = (BranchId::at(0), LevelId::at(0));
        let dungeon = Self {
            branches: IdVec::default(),
            levels: IdVec::default(),
            landmarks: Landmarks { doom, ordinary, gehennom: doom, ludios: None, planes: None },
            deepest: Depth(1),
            layouts: IdVec::default(),
            aliases: file.each_named("aliases", alias)?,
        };
        let mut reader = DungeonReader { dungeon, site_slugs: IdVec::default() };
        let branches = file.needed("branch")?;
        branches.each_named(|name, branch| branch.read(|branch| reader.branch(name, branch)))?;

        let mut dungeon = reader.dungeon;
        if dungeon.layouts.iter().next().is_none_or(|(_, first)| first.filler.is_none()) {
            return Err(branches.error("the first branch needs a filler"));
        }
        let last_main = dungeon.branches.ids().rfind(|&branch| dungeon.branches[branch].main);
        dungeon.landmarks.gehennom = last_main.unwrap_or(doom);
        dungeon.landmarks.ludios = dungeon.entered_by(Passage::Vault);
        dungeon.landmarks.planes = dungeon.entered_by(Passage::Ascent);
        dungeon.deepest = dungeon.greatest_depth();
        Ok(dungeon)
    }
}

impl DungeonReader {
    fn branch(&mut self, name: &str, entry: &mut Fields) -> Read<()> {
        let id = self.add_branch(name, entry)?;
        let is_depthless = entry.or_default("depthless")?;
        match (entry.entry("entrance"), id.index()) {
            (None, 0) => {}
            (Some(way), 1..) => way.read(|way| self.add_entrance(id, is_depthless, way))?,
            _ => return Err(entry.whole.error("every branch but the first has an entrance")),
        }
        let filler = entry.entry("filler").map(|filler| self.filler(id, filler));
        self.dungeon.layouts[id].filler = filler.transpose()?;
        entry.each_named("levels", |slug, level| {
            level.read(|level| self.add_site(id, slug, level))
        })?;
        let below = entry.entry("below").map(|below| below.read(|below| self.below(id, below)));
        self.dungeon.layouts[id].below = below.transpose()?;
        entry.whole.check(self.dungeon.layouts[id].check_fit())
    }

    fn add_branch(&mut self, name: &str, entry: &mut Fields) -> Read<BranchId> {
        let (shortest, longest) = entry.get::<DiceRoll>("floors")?.range().into_inner();
        let entry_floor = entry.optional("entry")?.unwrap_or(1u8);
        if !(1..=shortest).contains(&entry_floor.into()) || longest > LONGEST_BRANCH.into() {
            return Err(entry
                .whole
                .error(format!("need 1 <= entry <= floors <= {LONGEST_BRANCH}")));
        }
        self.site_slugs.push(Vec::new());
        let Dungeon { branches, layouts, .. } = &mut self.dungeon;
        layouts.push(BranchLayout {
            shortest: shortest as u8,
            longest: longest as u8,
            entry: entry_floor,
            roles: entry.each("roles", Entry::parse)?,
            ..BranchLayout::default()
        });
        let floors: usize = layouts.iter().map(|(_, each)| usize::from(each.longest)).sum();
        if floors > MOST_FLOORS || layouts.len() > MOST_BRANCHES {
            let problem = format!("this passes {MOST_FLOORS} floors or {MOST_BRANCHES} branches");
            return Err(entry.whole.error(problem));
        }
        Ok(branches.push(BranchFacts {
            name: name.to_owned(),
            main: entry.or_default("main")?,
            bias: entry.optional("bias")?,
            region: entry.optional("region")?.unwrap_or(Region::Doom),
            file: entry.optional("file")?.unwrap_or_else(|| name.to_owned()),
        }))
    }

    fn add_entrance(&mut self, child: BranchId, is_depthless: bool, way: &mut Fields) -> Read<()> {
        let parent = way.needed("from")?.look_up(|name| {
            let parent = self.dungeon.branch(name).filter(|&parent| parent != child);
            parent.ok_or_else(|| format!("no branch above is `{name}`"))
        })?;
        let (span, by) = (self.span(parent, way)?, way.get::<Passage>("by")?);
        let step = match (by, way.or_default("up")?) {
            (Passage::Portal | Passage::Vault, _) => 0,
            (_, true) => -1,
            (_, false) => 1,
        };
        let layouts = &mut self.dungeon.layouts;
        let drop = (!is_depthless).then_some(step - layouts[child].entry as i8);
        layouts[parent].exits.push(Exit { child, span, outside: by.outside(), drop });
        layouts[child].parent = Some((parent, by));
        Ok(())
    }

    fn filler(&mut self, branch: BranchId, filler: &Entry) -> Read<LevelVariants> {
        if let Some(variants) = filler.field("variants") {
            return Err(variants.error("a filler has no variants"));
        }
        filler.read(|level| self.add_levels(branch, level.needed("slug")?.text()?, false, level))
    }

    fn below(&mut self, branch: BranchId, below: &mut Fields) -> Read<Below> {
        Ok(Below {
            site: below.needed("after")?.look_up(|slug| self.anchor(branch, slug))?,
            chance: below.get("chance")?,
            levels: self.filler(branch, below.needed("filler")?)?,
        })
    }

    fn add_site(&mut self, branch: BranchId, slug: &str, level: &mut Fields) -> Read<()> {
        if self.site_slugs[branch].len() == MOST_SITES {
            return Err(level
                .whole
                .error(format!("a branch has {MOST_SITES} such levels at most")));
        }
        let span = self.span(branch, level)?;
        let chance = level.optional("chance")?.unwrap_or(Chance::CERTAIN);
        let is_special = !level.or_default::<bool>("unlisted")?;
        let levels = self.add_levels(branch, slug, is_special, level)?;
        self.dungeon.layouts[branch].sites.push(Site { levels, span, chance });
        self.site_slugs[branch].push(slug.to_owned());
        Ok(())
    }

    /// Adds a level for each variant, or for each role.
    fn add_levels(
        &mut self,
        branch: BranchId,
        slug: &str,
        special: bool,
        entry: &mut Fields,
    ) -> Read<LevelVariants> {
        let Dungeon { branches, layouts, levels, .. } = &mut self.dungeon;
        let (facts, roles) = (&branches[branch], &layouts[branch].roles);
        let mut words: Vec<String> = entry.each("variants", Entry::parse)?;
        if !roles.is_empty() {
            words = roles.iter().map(ToString::to_string).collect();
        }
        let (title, titles) = (entry.optional("title")?, entry.each("titles", Entry::parse)?);
        let (first, count) = (LevelId::at(levels.len()), words.len().clamp(1, u8::MAX.into()));
        for index in 0..count {
            let word = words.get(index).map_or("", String::as_str);
            let in_slug = |text: &str| text.replace('*', &word.replace(' ', "-"));
            let title: Option<&String> = titles.get(index).or(title.as_ref());
            let title = title.map(|title| title.replace('*', word)).unwrap_or_default();
            let (initial, rest) =
                entry.whole.check(title.split_at_checked(1).ok_or("a level needs a title"))?;
            let slug = in_slug(slug);
            if slug.is_empty() || levels.find(|level| level.slug == slug).is_some() {
                return Err(entry.whole.error(format!("`{slug}` is not a new slug")));
            }
            if levels.len() == MOST_LEVELS {
                return Err(entry.whole.error(format!("a game has {MOST_LEVELS} levels at most")));
            }
            levels.push(LevelFacts {
                slug,
                title: initial.to_uppercase() + rest,
                branch,
                region: entry.optional("region")?.unwrap_or(facts.region),
                bias: entry.optional("bias")?.or(facts.bias),
                special,
                town: entry.or_default("town")?,
                made: entry.optional("made")?,
                file: format!("levels/{}.toml", in_slug(&facts.file)),
                role: roles.get(index).copied(),
            });
        }
        Ok(LevelVariants { first, count: count as u8 })
    }

    /// The site with this slug among those of a branch so far.
    fn anchor(&self, branch: BranchId, slug: &str) -> Result<u8, String> {
        let mut sites = self.site_slugs[branch].iter().zip(&self.dungeon.layouts[branch].sites);
        let site = sites.position(|(own, site)| own == slug && site.chance == Chance::CERTAIN);
        let problem = || format!("`{slug}` is not an earlier level that every game has");
        site.map(|site| site as u8).ok_or_else(problem)
    }

    /// The fields `at` and `after`.
    fn span(&self, branch: BranchId, entry: &mut Fields) -> Read<Span> {
        let (at, layout) = (entry.needed("at")?, &self.dungeon.layouts[branch]);
        let [first, last] = at.array()?;
        let span =
            Span { first, last, after: entry.look_up("after", |it| self.anchor(branch, it))? };
        let origins = |length| match span.after {
            Some(site) => layout.reach(layout.sites[usize::from(site)].span, length),
            None => [0].into(),
        };
        let inside = |length| {
            let mut ends =
                origins(length).into_iter().map(|origin| span.ends(length, &[origin; _]));
            ends.all(|(first, last)| (1..=last).contains(&first))
        };
        at.check(
            layout.lengths().all(inside).then_some(span).ok_or("`at` can lie outside the branch"),
        )
    }
}

impl BranchLayout {
    fn check_fit(&self) -> Result<(), &'static str> {
        let certain = self.sites.iter().filter(|site| site.chance == Chance::CERTAIN).count();
        let made = if self.entry > 1 { self.entry } else { self.longest };
        if self.filler.is_none() && certain < made.into() {
            return Err("a floor has no level: add a filler");
        }
        let fit = self.lengths().all(|length| self.fits(length, |_| Some(Floors::ALL)));
        fit.then_some(()).ok_or("its levels cannot each have a floor")
    }
}
