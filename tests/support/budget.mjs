// The gzip bytes that a page may take.

export const AS_IT_OPENS = 120_000;
export const WITH_EVERY_SECTION = 175_000;

/** These pages miss a budget, as docs/performance.md reports. They are held at what they weigh, so that growth shows. */
export const OVER_BUDGET = { front: 140_000, armor: 141_000, anvil: 123_500, fight: 149_500 };
export const OVER_BUDGET_WITH_EVERY_SECTION = { fight: 193_500 };
export const WIDGET_OVER_BUDGET = { fight: 183_000 };
