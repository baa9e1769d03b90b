import wasm from "armorlab:wasm/enchanting-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/enchanting.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { describeHindrance, describeSetting } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"enchanting">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
  remarks: (session) => {
    const { advice } = session.screen;
    return advice
      ? [advice.onItem ? describeSetting(session.t, advice.onItem) : describeHindrance(session, advice)]
      : [];
  },
});
