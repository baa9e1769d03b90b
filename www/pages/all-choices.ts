import type { Field, Tool } from "../generated/types.ts";
import type { Session } from "../widgets/shared/session.ts";

/** The parameters that decide which choices others have. */
const DECIDING = ["edition", "item", "question", "weapon"];

/** A calculator's parameters, each with every choice that it has in some state. */
export function fieldsWithAllChoices({ model, t, fields }: Session<Tool>): Field[] {
  const states = fields
    .filter(({ name }) => DECIDING.includes(name))
    .flatMap(({ name, choices }) => choices.map((id) => model.overview({ [name]: id }, t).reading.fields));
  const others = states.flat();
  return fields.map((field) => {
    const choices = [field, ...others.filter(({ name }) => name === field.name)].flatMap((own) => own.choices);
    return { ...field, choices: [...new Set(choices)] };
  });
}
