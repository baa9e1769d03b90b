import wasm from "armorlab:wasm/anvil-articles";
import startWasm, { Sweeper, trimSnippet } from "../../generated/anvil.js";
import { articleCode } from "../article/index.ts";
import { wasmExtension } from "../shared/section-code.ts";
import { describeObstacle } from "./describe.ts";
import { extendWasm } from "./lazy.ts";

export const { viewOf, snippetTrimmer } = articleCode<"anvil">({
  Sweeper,
  trimSnippet,
  wasmParts: [extendWasm, wasmExtension(wasm, startWasm)],
  remarks: (session) => (session.screen.search?.plan ? describeObstacle(session, session.screen.search.plan) : []),
});
