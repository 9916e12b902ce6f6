// Values as a schema sees them: a first one, and what typed text stands for.
import { type Schema, type Value, type Values } from "@/calls/editing";

export const isTable = (value: unknown) => value !== null && typeof value === "object" && !Array.isArray(value);
export const typesOf = (schema: Schema) => [schema.type ?? []].flat();
const USUAL: Values = { share: "50%", duration: "1m", condition: true, value: 0 };

export function blank(schema: Schema): Value {
  const usual = schema.default ?? USUAL[schema["x-name"] ?? ""] ?? schema.enum?.[0];
  if (usual !== undefined) return usual;
  const makers: Record<string, () => Value> = {
    object: () => Object.fromEntries((schema.required ?? []).map((key) => [key, blank(schema.properties?.[key] ?? {})])),
    array: () => Array.from({ length: schema.minItems ?? 0 }, (_, index) => blank(schema.prefixItems?.[index] ?? schema.items ?? {})),
    integer: () => schema.minimum ?? 0, number: () => schema.minimum ?? 0, boolean: () => true,
  };
  return makers[typesOf(schema)[0]]?.() ?? "";
}

// What was typed, as YAML would read it where the schema allows more than text. Words for a procedure need quotes.
export function typed(text: string, schema: Schema) {
  if (schema["x-refers"] === "text") return /^(params|memory|event)\.\w+$/.test(text) ? text : JSON.stringify(text);
  const types = typesOf(schema), isOnlyText = types.length === 1 && types[0] === "string";
  if (isOnlyText) return text;
  if (/^-?\d+(\.\d+)?$|^0x[\da-f]+$/i.test(text.trim())) return Number(text);
  return ["true", "false"].includes(text) ? text === "true" : text;
}
