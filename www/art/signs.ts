// Paths for `sign`.

export const SIGNS = {
  threat: "M4 2.5h8l1.5 1.5v8L12 13.5H4L2.5 12V4zM5 6l2 1m4-1L9 7m-3.5 4q2.5-2.5 5 0",
  melee: "M14 2v3l-6.5 6.5-3-3L11 2zM3 7l6 6m-3-3l-4 4",
  mace: "M10 1.5L14.5 6 11 9.5 6.5 5zM8.5 7.5L2 14",
  fall: "M8 1.5v9m-3.5-3L8 11l3.5-3.5M2 14h12",
  explosion: "M8 1.5l1.5 3.5 4-1.5L12 7l2.5 2.5-3.5 1 .5 4L8 12l-3.5 2.5.5-4-3.5-1L4 7 2.5 3.5l4 1.5z",
  hit: "M6.5 2L5 14m6-12L9.5 14M2.5 5.5H14M2 10.5h11.5",
  survive: "M8 14L2 8V4.5l2-2h2l2 2 2-2h2l2 2V8z",
  compare: "M2 14V7h4.5v7zm7.5 0V2H14v12z",
  enchant: "M7 3q.7 4.8 5.5 5.5Q7.7 9.2 7 14q-.7-4.8-5.5-5.5Q6.3 7.8 7 3zm6-1.5v3M11.5 3h3",
  wardrobe: "M2 3h12v10.5H2zm0 4h4.5m3 0H14M6.5 6h3v3h-3z",
  check: "M2 2.5h12v11H2zm2.5 3.5l2 2-2 2m4 0h3",
  paste: "M5.5 3H3v11.5h10V3h-2.5m-5-1.5h5v3h-5zM5.5 8h5m-5 3h3",
  book: "M4.5 2H13v9.5H4.5Q3 11.5 3 13V3.5Q3 2 4.5 2zM3 13q0 1.5 1.5 1.5H13",
  duel: "M2 2h2l8.5 8.5m-3 2l4-4M12 12l2 2M14 2h-2L3.5 10.5m3 2l-4-4M4 12l-2 2",
  death: "M5 14v-2.5Q2.5 10.5 2.5 7a5.5 5 0 0 1 11 0q0 3.5-2.5 4.5V14zM6 7v1m4-1v1m-2 4v2",
};
