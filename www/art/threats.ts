import type { TemplateResult } from "lit-html";
import type { ThreatKind } from "../generated/types.ts";
import { drawing, type Layer } from "./drawing.ts";

const DARK = "#16202a";
const HEAD = "M4.5 2h7Q14 2 14 4.5v7q0 2.5-2.5 2.5h-7Q2 14 2 11.5v-7Q2 2 4.5 2z";
const SKULL = "M5 14.5v-3Q2 11 2 7q0-5.5 6-5.5T14 7q0 4-3 4.5v3z";
const GLARE = "M4 5l3 1.3V8H4zm8 0L9 6.3V8h3z";
const SOCKETS = "M4.2 6h2.8v2.6H4.2zM9 6h2.8v2.6H9zM8 9l.9 1.6H7.1zM6.5 12h.7v2.5h-.7zm2.3 0h.7v2.5h-.7z";
const CREEPER_FACE: Layer[] = [
  ["#fff4", "M3.5 3.3h2v1h-2zm7.7 6.7h1.5v1.5h-1.5z"],
  [DARK, `${GLARE}M5.3 12.7Q5.3 8.8 8 8.8t2.7 3.9Q8 10.2 5.3 12.7z`],
];

/** The threats that players ask about most, in the order that they are shown. */
const ART: Partial<Record<ThreatKind, [shapes: Layer[], marks: Layer[]]>> = {
  creeper: [[["#5dbb4f", HEAD]], CREEPER_FACE],
  charged_creeper: [
    [
      [
        "#62c3ff",
        "M8 0l2 1.5L14.8 1l-.3 4.5L16 8l-1.5 2.5.3 4.5-4.8-.5L8 16l-2-1.5-4.8.5.3-4.5L0 8l1.5-2.5L1.2 1 6 1.5z",
      ],
      ["#5dbb6f", HEAD],
    ],
    CREEPER_FACE,
  ],
  zombie: [
    [["#6f9e62", HEAD]],
    [
      ["#35573a", "M4.5 2h7Q14 2 14 4.5V5l-2-1-2 1.2L8 4 5.5 5.2 4 4 2 5.2v-.7Q2 2 4.5 2z"],
      [DARK, "M4 7h3v1.5H4zm5.3-.5h2.4v2.4H9.3zM5.5 11l5-.6v1.4l-5 .4z"],
    ],
  ],
  skeleton_arrow: [[["#e9e6dc", SKULL]], [[DARK, SOCKETS]]],
  enderman: [
    [["#2a2335", "M5.5 1h5Q13 1 13 3.5V12l-2 3H5l-2-3V3.5Q3 1 5.5 1z"]],
    [["#d88cff", "M3.8 6.5l3.4.7v1.2H3.8zm8.4 0l-3.4.7v1.2h3.4z"]],
  ],
  iron_golem: [
    [
      ["#d6d0c6", "M5 1h6q2 0 2 2v9q0 1.5-1.5 1.5h-7Q3 13.5 3 12V3q0-2 2-2z"],
      ["#b5a393", "M7 7h2v8H7z"],
    ],
    [
      ["#7d756b", "M3.5 4.8h9V6h-9z"],
      ["#c4372d", "M4.5 6.3H6v1.5H4.5zm5.5 0h1.5v1.5H10z"],
      ["#4d9a45", "M10 1.2h1.3v1.3h1.4v1.7H11V3h-1z"],
    ],
  ],
  wither_skeleton: [[["#474a52", SKULL]], [["#0b0d12", SOCKETS]]],
  blaze_fireball: [
    [["#f08a1d", "M8 .8q.5 3 2.5 4l1-2q2.5 3.5 2.2 6.7A5.7 5.6 0 0 1 2.3 9.5Q2.2 7 4 4.5L5 6q.5-3.5 3-5.2z"]],
    [
      ["#ffdc55", "M8 7.2a3.4 3.4 0 1 0 .01 0z"],
      ["#7a3008", "M5.8 9.3l1.6.7v1H5.8zm4.4 0l-1.6.7v1h1.6z"],
    ],
  ],
  warden_melee: [
    [
      ["#39cfd6", "M3.5 7.5L.7 5.5l.3-4 1.5 2.7L4.5 5zm9 0l2.8-2-.3-4-1.5 2.7-2 .8z"],
      ["#17444f", "M5.5 3h5Q13 3 13 5.5V12q0 2.5-2.5 2.5h-5Q3 14.5 3 12V5.5Q3 3 5.5 3z"],
    ],
    [
      ["#061419", "M4.5 8.5Q8 6.5 11.5 8.5V12h-7z"],
      ["#39cfd6", "M6.3 10h1.2v1.2H6.3zm2.2 0h1.2v1.2H8.5z"],
    ],
  ],
  end_crystal: [
    [
      ["#e9d8fa", "M8 .7L15.3 8 8 15.3.7 8z"],
      ["#d65fc4", "M5 5h6v6H5z"],
    ],
    [["#fff9", "M6 6h2.5L6 8.5z"]],
  ],
  tnt: [
    [
      ["none", "M8 4.5Q8 1.5 11 1.7"],
      ["#df4438", "M2.5 4.5h3.7v10H2.5zm3.7 0h3.6v10H6.2zm3.6 0h3.7v10H9.8z"],
      ["#f3eee4", "M2.2 8.2h11.6v2.6H2.2z"],
    ],
    [["#ffb62e", "M12 0l.6 1.2L14 1.7l-1.4.6L12 3.5l-.6-1.2-1.4-.6 1.4-.5z"]],
  ],
  lava: [
    [
      [
        "#ee5f1b",
        "M1.5 7.5Q3.5 5 6 7t4.5-.3 4 .3v5.5q0 2-2 2h-9q-2 0-2-2zM5.5 2.2a1.1 1.1 0 1 0 .01 0zM10.5 1a1.5 1.5 0 1 0 .01 0z",
      ],
    ],
    [["#ffd04a", "M3 10q1.5-1.3 3.3 0t3.5 0 3.2-.3v1.3q-1.5-.8-3.2.4t-3.5 0T3 11.3z"]],
  ],
};

export const PICTURED_THREATS = Object.keys(ART) as ThreatKind[];

export function threatIcon(threat: string): TemplateResult | undefined {
  const art = ART[threat as ThreatKind];
  return art && drawing(...art);
}
