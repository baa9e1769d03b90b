use macro_rules_attribute::apply;

use super::limits::TABLE_HITS;
use crate::minecraft::limits::DAMAGE;
use crate::minecraft::steps::Target;
use crate::minecraft::{Difficulty, Edition, Hit, Material, Player};
use crate::{ErrorCode, Id, Result};

/// What [`material_table`] shows.
#[apply(input)]
pub struct MaterialTableOptions {
    /// The melee hits, one for each column. By default eight from 2 to 60.
    pub hits: Vec<f32>,
    /// By default `26.2`.
    pub edition: Edition,
}

impl Default for MaterialTableOptions {
    fn default() -> Self {
        Self { hits: vec![2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 40.0, 60.0], edition: Edition::default() }
    }
}

/// Damage taken with armor alone.
#[apply(output)]
pub struct MaterialTable {
    /// The hit of each column.
    pub hits: Vec<f32>,
    /// A row for each full set.
    pub rows: Vec<MaterialRow>,
}

/// One full set against each hit.
#[apply(output)]
pub struct MaterialRow {
    /// What the set is made of.
    pub material: Material,
    /// Its armor points.
    pub armor: f32,
    /// Its toughness.
    pub toughness: f32,
    /// The damage taken from each hit.
    pub damage: Vec<f32>,
}

/// Sets every full, unenchanted set against a range of melee hits.
///
/// ```
/// use armorlab::armor::{MaterialTableOptions, material_table};
/// use armorlab::minecraft::Material;
///
/// let table = material_table(&MaterialTableOptions { hits: vec![40.0], ..MaterialTableOptions::default() })?;
/// assert_eq!(table.rows.iter().find(|row| row.material == Material::Diamond).map(|row| row.damage[0]), Some(24.0));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// There are no hits or too many, or one is outside [`DAMAGE`].
pub fn material_table(options: &MaterialTableOptions) -> Result<MaterialTable> {
    let hits = &options.hits;
    TABLE_HITS.check_size("hits", hits.len(), ErrorCode::TooMany)?;
    for (index, &amount) in hits.iter().enumerate() {
        DAMAGE.check("", amount).map_err(|error| error.inside_list("hits", index))?;
    }
    Ok(options.table())
}

impl MaterialTableOptions {
    pub(crate) fn table(&self) -> MaterialTable {
        let Self { hits, edition } = self;
        let row = |&material: &Material| {
            let defender = Player::wearing(material);
            let target = Target::new(&defender, Difficulty::Normal, *edition);
            let damage =
                hits.iter().map(|&amount| target.steps(&Hit { amount, ..Hit::default() }).after_armor).collect();
            MaterialRow { material, armor: target.armor(), toughness: target.toughness(), damage }
        };
        let sets = Material::ALL.iter().filter(|material| material.makes_a_set() && material.is_in(*edition));
        MaterialTable { hits: hits.clone(), rows: sets.map(row).collect() }
    }
}
