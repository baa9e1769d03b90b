import { patched } from "../../scripts/site/patch.mjs";
import { expect, test } from "../support/fixtures.mjs";

test("a patch fails loudly when its text is not there", () => {
  expect(patched("a=globalThis", "globalThis", "$&")).toBe("a=$&");
  expect(() => patched("a=self", "globalThis", "b")).toThrow("The text to patch is gone: globalThis");
});
