//! Reading a `dungeon.toml`, whose opening comment explains the fields.

use super::floor::{MOST_BRANCHES, MOST_FLOORS};
use super::layout::{
    Below, Exit, Floors, LONGEST_BRANCH, Layout, MOST_SITES, Passage, Site, Span, Variants,
};
use super::{Bias, BranchFacts, Dungeon, LevelFacts};
use crate::games::data::{DataError, DataFile};
use crate::model::{BranchId, Id, IdVec, LevelId};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DungeonEntry {
    branch: Vec<BranchEntry>,
    aliases: BTreeMap<String, String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BranchEntry {
    name: Option<Spanned<String>>,
    main: bool,
    floors: [u8; 2],
    entry: Option<u8>,
    entrance: Option<Spanned<EntranceEntry>>,
    bias: Option<Bias>,
    hellish: bool,
    depthless: bool,
    roles: Vec<String>,
    filler: Option<Spanned<LevelEntry>>,
    below: Option<Spanned<BelowEntry>>,
    levels: Vec<Spanned<LevelEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntranceEntry {
    from: String,
    at: [i8; 2],
    after: Option<String>,
    by: Passage,
    #[serde(default)]
    up: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BelowEntry {
    after: String,
    percent: u8,
    filler: LevelEntry,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LevelEntry {
    slug: String,
    title: String,
    variants: Vec<String>,
    titles: Vec<String>,
    at: Option<[i8; 2]>,
    after: Option<String>,
    percent: Option<u8>,
    bias: Option<Bias>,
    town: bool,
    rogue_like: bool,
    unlisted: bool,
}

impl Dungeon {
    pub fn load(file: DataFile) -> Result<Self, DataError> {
        let entry: DungeonEntry = file.toml()?;
        let entries: IdVec<BranchId, _> = entry.branch.into_iter().collect();
        let mut dungeon = Self { aliases: entry.aliases.into_iter().collect(), ..Self::default() };
        for (id, branch) in entries.iter() {
            let name = branch.name.as_ref();
            let name = name.ok_or_else(|| file.error_at(0, "a branch needs a name"))?;
            file.check(name, |name| dungeon.add_branch(name, branch))?;
            if let Some(entrance) = &branch.entrance {
                file.check(entrance, |entrance| dungeon.add_entrance(id, &entries, entrance))?;
            }
            if let Some(filler) = &branch.filler {
                let levels = file.check(filler, |level| dungeon.add_levels(id, level))?;
                dungeon.layouts[id].filler = Some(levels);
            }
            for level in &branch.levels {
                file.check(level, |level| dungeon.add_site(id, branch, level))?;
            }
            if let Some(below) = &branch.below {
                dungeon.layouts[id].below = Some(file.check(below, |below| {
                    let site = branch.anchor(&below.after, branch.levels.len())?;
                    let levels = dungeon.add_levels(id, &below.filler)?;
                    Ok::<_, String>(Below { site, percent: below.percent, levels })
                })?);
            }
            file.check(name, |_| dungeon.layouts[id].check_fit())?;
        }
        Ok(dungeon)
    }

    fn add_branch(&mut self, name: &str, entry: &BranchEntry) -> Result<(), String> {
        let &BranchEntry { main, bias, hellish, floors: [shortest, longest], .. } = entry;
        let entry_floor = entry.entry.unwrap_or(1);
        if !(1..=shortest).contains(&entry_floor) || !(shortest..=LONGEST_BRANCH).contains(&longest)
        {
            return Err(format!("need 1 <= entry <= the floors' span <= {LONGEST_BRANCH}"));
        }
        if entry.entrance.is_none() != self.branches.is_empty() {
            return Err("every branch but the first has an entrance".into());
        }
        self.branches.push(BranchFacts { name: name.into(), main, bias, hellish });
        let roles = entry.roles.clone();
        self.layouts.push(Layout {
            shortest,
            longest,
            entry: entry_floor,
            roles,
            ..Layout::default()
        });
        let floors: usize = self.layouts.iter().map(|(_, each)| usize::from(each.longest)).sum();
        if floors > MOST_FLOORS || self.branches.len() > MOST_BRANCHES {
            return Err(format!("over {MOST_FLOORS} floors or {MOST_BRANCHES} branches"));
        }
        Ok(())
    }

    fn add_entrance(
        &mut self,
        child: BranchId,
        entries: &IdVec<BranchId, BranchEntry>,
        entrance: &EntranceEntry,
    ) -> Result<(), String> {
        let parent = self.branch(&entrance.from).filter(|&parent| parent != child);
        let parent = parent.ok_or_else(|| format!("no branch above is `{}`", entrance.from))?;
        let span = self.layouts[parent].span(&entries[parent], entrance.at, &entrance.after)?;
        let step = match entrance.by {
            Passage::Portal | Passage::Vault => 0,
            _ if entrance.up => -1,
            _ => 1,
        };
        let drop = (!entries[child].depthless).then_some(step - self.layouts[child].entry as i8);
        self.layouts[parent].exits.push(Exit { child, span, outside: entrance.by.outside(), drop });
        self.layouts[child].parent = Some((parent, entrance.by));
        Ok(())
    }

    fn add_site(
        &mut self,
        branch: BranchId,
        entry: &BranchEntry,
        level: &LevelEntry,
    ) -> Result<(), String> {
        let at = level.at.ok_or("a special level needs `at`")?;
        let span = self.layouts[branch].span(entry, at, &level.after)?;
        let percent = level.percent.unwrap_or(100);
        if !(1..=100).contains(&percent) {
            return Err("`percent` is from 1 to 100".into());
        }
        if self.layouts[branch].sites.len() == MOST_SITES {
            return Err(format!("a branch has at most {MOST_SITES} special levels"));
        }
        let levels = self.add_levels(branch, level)?;
        self.layouts[branch].sites.push(Site { levels, span, percent });
        Ok(())
    }

    /// Adds a level for each variant, or for each role.
    fn add_levels(&mut self, branch: BranchId, entry: &LevelEntry) -> Result<Variants, String> {
        let roles = &self.layouts[branch].roles;
        let words = if roles.is_empty() { &entry.variants } else { roles };
        let first = LevelId::at(self.levels.len());
        let count = words.len().max(1);
        for index in 0..count {
            let word = words.get(index).map_or("", String::as_str);
            let slug = entry.slug.replace('*', word);
            let title = entry.titles.get(index).unwrap_or(&entry.title).replace('*', word);
            let (initial, rest) = title.split_at_checked(1).ok_or("a level needs a title")?;
            if slug.is_empty() || self.level(&slug).is_some() {
                return Err(format!("`{slug}` is not a new slug"));
            }
            self.levels.push(LevelFacts {
                slug,
                title: initial.to_uppercase() + rest,
                branch,
                bias: entry.bias.or(self.branches[branch].bias),
                special: entry.at.is_some() && !entry.unlisted,
                town: entry.town,
                rogue_like: entry.rogue_like,
                role: roles.get(index).cloned(),
            });
        }
        Ok(Variants { first, count: count as u8 })
    }
}

impl BranchEntry {
    /// The site with this slug among the first `known`.
    fn anchor(&self, slug: &str, known: usize) -> Result<u8, String> {
        let mut levels = self.levels[..known].iter().map(Spanned::get_ref);
        let site = levels.position(|level| level.slug == slug && level.percent.is_none());
        site.map(|site| site as u8)
            .ok_or_else(|| format!("`{slug}` is not an earlier level that every game has"))
    }
}

impl Layout {
    fn span(
        &self,
        entry: &BranchEntry,
        [first, last]: [i8; 2],
        after: &Option<String>,
    ) -> Result<Span, String> {
        let after = after.as_ref().map(|slug| entry.anchor(slug, self.sites.len())).transpose()?;
        let span = Span { first, last, after };
        let origins = |length| match after {
            Some(site) => self.reach(self.sites[usize::from(site)].span, length),
            None => [0].into(),
        };
        let inside = |length| {
            let mut ends =
                origins(length).into_iter().map(|origin| span.ends(length, &[origin; _]));
            ends.all(|(first, last)| (1..=last).contains(&first))
        };
        self.lengths().all(inside).then_some(span).ok_or("`at` can lie outside the branch".into())
    }

    fn check_fit(&self) -> Result<(), &'static str> {
        let certain = self.sites.iter().filter(|site| site.percent == 100).count();
        let made = if self.entry > 1 { self.entry } else { self.longest };
        if self.filler.is_none() && certain < made.into() {
            return Err("a floor has no level: add a filler");
        }
        let fit = self.lengths().all(|length| self.fits(length, |_| Some(Floors::ALL)));
        fit.then_some(()).ok_or("its levels cannot each have a floor")
    }
}
