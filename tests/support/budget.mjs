// The gzip bytes that a page may take.

export const AS_IT_OPENS = 120_000;
export const WITH_EVERY_SECTION = 175_000;

/** These pages miss the first budget, as docs/performance.md reports. They are held at what they weigh, so that growth shows. */
export const OVER_BUDGET = { front: 134_500, armor: 136_500, fight: 137_500 };
