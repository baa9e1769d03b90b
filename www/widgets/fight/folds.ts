import { sign } from "../../art/drawing.ts";
import { SIGNS } from "../../art/signs.ts";
import type { Section } from "../shared/section.ts";
import { later } from "./lazy.ts";
import { customParams, finerParams } from "./names.ts";

export const FINER: Section<"fight"> = {
  id: "finer",
  title: "section.finer",
  // A seed is in every link in which chance enters, and is said beside the odds.
  owns: (session) =>
    finerParams(session)
      .flat()
      .filter((name) => name !== "seed"),
  draw: (session) => later(session, "finer"),
};

export const CUSTOM: Section<"fight"> = {
  id: "custom",
  title: "section.custom",
  owns: (session) => customParams(session).filter((name) => !session.field(name).setAsideBy),
  draw: (session) => later(session, "custom"),
};

export const KILL_SECTIONS: Section<"fight">[] = [
  {
    id: "sooner",
    title: "section.sooner",
    picture: sign(SIGNS.enchant),
    owns: () => [],
    draw: (session) => later(session, "sooner"),
  },
  {
    id: "weapons",
    title: "section.weapons",
    picture: sign(SIGNS.compare),
    owns: () => ["weapons"],
    draw: (session) => later(session, "ranking"),
  },
  {
    id: "victims",
    title: "section.victims",
    picture: sign(SIGNS.threat),
    owns: () => [],
    draw: (session) => later(session, "victimTable"),
  },
];
