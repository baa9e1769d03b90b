import { Sweeper } from "../../generated/tooltip.js";
import { articleViews } from "../article/index.ts";
import { cardText } from "./cards.ts";

export const viewOf = articleViews<"tooltip">({
  Sweeper,
  remarks: (session) => [cardText(session).caveat],
});
