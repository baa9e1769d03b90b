// The gzip bytes that a page may take.

export const AS_IT_OPENS = 120_000;
export const WITH_EVERY_SECTION = 175_000;

/** These pages miss a budget, as docs/performance.md reports. They are held at what they weigh, so that growth shows. */
export const OVER_BUDGET = { front: 152_000, armor: 149_000, anvil: 128_000, fight: 153_500, kit: 260_000 };
export const OVER_BUDGET_WITH_EVERY_SECTION = { armor: 185_000, fight: 198_000, kit: 280_000 };
export const WIDGET_OVER_BUDGET = { fight: 188_000, kit: 270_000 };
