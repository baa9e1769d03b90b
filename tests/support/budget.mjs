// The gzip bytes that a page may take.

export const AS_IT_OPENS = 120_000;
export const WITH_EVERY_SECTION = 175_000;

/** These pages miss a budget, as docs/performance.md reports. They are held at what they weigh, so that growth shows. */
export const OVER_BUDGET = { front: 138_000, armor: 139_500, anvil: 122_500, fight: 143_000 };
export const OVER_BUDGET_WITH_EVERY_SECTION = { fight: 180_000 };
