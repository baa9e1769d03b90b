import type { Field, Tool } from "../generated/types.ts";
import type { Session } from "../widgets/shared/session.ts";

/** The parameters that decide which choices others have. */
const DECIDING = ["edition", "item", "question", "weapon"];

/** Each calculator's parameters in many states. Their choices are ids, so one language's serve all. */
const elsewhere = new Map<Tool, Field[]>();

function fieldsElsewhere({ model, t, fields }: Session<Tool>): Field[] {
  return fields
    .filter(({ name }) => DECIDING.includes(name))
    .flatMap(({ name, choices }) => choices.flatMap((id) => model.overview({ [name]: id }, t).reading.fields));
}

/** A calculator's parameters, each with every choice that it has in some state. */
export function fieldsWithAllChoices(session: Session<Tool>): Field[] {
  const { model, fields } = session;
  const others = elsewhere.get(model.tool) ?? fieldsElsewhere(session);
  elsewhere.set(model.tool, others);
  return fields.map((field) => {
    const choices = [field, ...others.filter(({ name }) => name === field.name)].flatMap((variant) => variant.choices);
    return { ...field, choices: [...new Set(choices)] };
  });
}
