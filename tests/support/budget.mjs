// The gzip bytes that a page may take.

export const AS_IT_OPENS = 120_000;
export const WITH_EVERY_SECTION = 175_000;

/** These pages miss the first budget, as docs/performance.md reports. They are held at what they weigh, so that growth shows. */
export const OVER_BUDGET = { front: 127_500, armor: 129_500, fight: 128_000 };
