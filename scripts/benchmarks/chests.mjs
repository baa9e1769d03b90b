// Double chests of mixed books, the same on every run.

/** The highest level of each, and a letter for those that conflict. */
const ENCHANTMENTS =
  `binding_curse:1 vanishing_curse:1 riptide:3:r channeling:1:r loyalty:3:r wind_burst:3 frost_walker:2:f
  depth_strider:3:f lunge:3 sharpness:5:d smite:5:d bane_of_arthropods:5:d impaling:5:d density:5:d breach:4:d power:5
  piercing:4:c multishot:1:c fire_aspect:2 flame:1 knockback:2 punch:2 protection:4:p blast_protection:4:p
  fire_protection:4:p projectile_protection:4:p feather_falling:4 fortune:3:t silk_touch:1:t looting:3 luck_of_the_sea:3
  efficiency:5 quick_charge:3 lure:3 respiration:3 aqua_affinity:1 soul_speed:3 swift_sneak:3 thorns:3 unbreaking:3
  infinity:1:m mending:1:m`
    .split(/\s+/)
    .map((entry) => entry.split(":"));

/**
 * 54 books of one to three enchantments at any level. One in eight was worked once.
 * @type {(seed: number) => { enchantments: Record<string, number>, penalty: number }[]}
 */
export function chest(seed) {
  let state = seed;
  /** @type {(count: number) => number} */
  const roll = (count) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return (state >>> 9) % count;
  };
  return Array.from({ length: 54 }, () => {
    const drawn = Array.from({ length: 1 + roll(3) }, () => ENCHANTMENTS[roll(ENCHANTMENTS.length)] ?? []);
    const agreeing = new Map(drawn.map(([id = "", highest, rivals = id]) => [rivals, [id, 1 + roll(Number(highest))]]));
    return { enchantments: Object.fromEntries(agreeing.values()), penalty: roll(8) ? 0 : 1 };
  });
}
