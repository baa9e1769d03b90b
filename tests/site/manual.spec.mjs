import { COMMAND, PAGE, readParameters, referencePage, SOURCE } from "../../scripts/parameter-tables.mjs";
import { expect, ROOT, readText, test } from "../support/fixtures.mjs";

const source = readText(SOURCE);
let calculators;

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  calculators = await readParameters(`${ROOT}dist`);
});

/** The page, were a calculator to gain a parameter that is like one of its own but for some changes. */
function pageWith(tool, like, changes) {
  const fields = calculators.get(tool);
  const added = { ...fields.find(({ name }) => name === like), ...changes };
  return referencePage(source, new Map(calculators).set(tool, [...fields, added]));
}

test("the parameter reference describes every parameter, as the parser has it", () => {
  expect(readText(PAGE), `${PAGE} is out of date. Run \`${COMMAND}\``).toBe(referencePage(source, calculators));
});

test("a parameter with no description is refused, after a prefix too", () => {
  expect(() => pageWith("armor", "totem", { name: "luck" })).toThrow("armor: luck has no description");
  expect(() => pageWith("fight", "guard", { name: "rival-luck" })).toThrow("fight: rival-luck has no description");
});

test("a family's row does not stand for a member with other values", () => {
  expect(() => pageWith("kit", "hotbar-1", { name: "hotbar-10", default: "bow" })).toThrow("hotbar-10 is unlike");
  expect(() => pageWith("fight", "count", { name: "rival-count", default: "2" })).toThrow("rival-count has no");
});

test("a description of no parameter is refused", () => {
  const stale = source.replace("- `totem`:", "- `luck`: A level.\n$&");
  expect(() => referencePage(stale, calculators)).toThrow("armor: luck is described, but is no parameter");
});
