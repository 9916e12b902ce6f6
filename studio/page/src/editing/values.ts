// Values as a schema sees them: a first one, and what typed text stands for.
import { type Schema, type Value, type Values } from "@/calls/editing";
import { durationFrom, timeOfDayFrom } from "@/editing/times";
import { idOf } from "@/shared/wording";

export const isTable = (value: unknown) => value !== null && typeof value === "object" && !Array.isArray(value);
export const typesOf = (schema: Schema) => [schema.type ?? []].flat();
/** So that a new rule, which is always true, does not crowd out the others. */
export const FIRST_COOLDOWN = "10m";
const USUAL: Values = { share: "50%", duration: "1m", condition: true, value: 0 };

// Nobody adds a setting to leave it off or empty. `here` is where a new spot starts out.
export function blank(schema: Schema, here?: number[]): Value {
  const type = typesOf(schema)[0];
  if (type === "boolean") return schema.default !== true;
  if (schema["x-name"] === "point" && here) return here.slice(0, 2);
  const usual = (schema.default?.length === 0 ? undefined : schema.default) ?? USUAL[schema["x-name"] ?? ""] ?? schema.enum?.[0];
  if (usual !== undefined) return usual;
  if (schema["x-or-words"]) return "";
  const makers: Record<string, () => Value> = {
    object: () => Object.fromEntries((schema.required ?? []).map((key) => [key, blank(schema.properties?.[key] ?? {}, here)])),
    array: () => Array.from({ length: schema.minItems || 1 }, (_, index) => blank(schema.prefixItems?.[index] ?? schema.items ?? {}, here)),
    integer: () => schema.minimum ?? 0, number: () => schema.minimum ?? 0,
  };
  return makers[type]?.() ?? "";
}

// Words become a name. Anything else is taken to be written as the file needs it.
export const nameFrom = (words: string) => (/^\p{L}[\p{L}\p{N}'’ ]*$/u.test(words.trim()) ? idOf(words) : words.trim());

// What was typed, as YAML would read it where the schema allows more than text.
export function typed(text: string, schema: Schema) {
  const types = typesOf(schema), isOnlyText = types.length === 1 && types[0] === "string";
  if (schema["x-name"] === "duration") return durationFrom(text);
  if (schema["x-expected"]?.includes("time of day")) return timeOfDayFrom(text);
  if (isOnlyText) return text;
  if (/^\d{1,3}(,\d{3})+$/.test(text.trim())) return Number(text.replaceAll(",", ""));
  if (/^-?\d+(\.\d+)?$|^0x[\da-f]+$/i.test(text.trim())) return Number(text);
  return ["true", "false"].includes(text) ? text === "true" : text;
}
