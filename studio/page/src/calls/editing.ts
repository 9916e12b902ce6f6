// oxlint-disable-next-line no-explicit-any -- an author's YAML may hold anything, and only its schema says what
export type Value = any;
export type Values = Record<string, Value>;
export type Path = (string | number)[];
export type Action = "set" | "rewrite" | "remove" | "move" | "rename" | "steps" | "place";
export interface Schema {
  type?: string | string[]; description?: string; default?: Value; enum?: Value[]; minimum?: number;
  properties?: Record<string, Schema>; additionalProperties?: Schema | false; propertyNames?: Schema; required?: string[];
  items?: Schema; prefixItems?: Schema[]; minItems?: number; maxItems?: number;
  "x-name"?: string; "x-offers"?: string; "x-open"?: boolean; "x-or-words"?: boolean; "x-fact"?: boolean; "x-type"?: string; "x-expected"?: string;
  "x-ends"?: string[];
}
export interface Saved { text: string; stamp: string; change?: number | null }
export interface Form { schema: Schema; values?: Values; in_words?: Record<string, string> }

declare module "@/calls" {
  interface Calls {
    read(given: { file: string }): Saved;
    save(given: { file: string; text: string; stamp: string }): Saved;
    edited(given: { text: string; action: Action; path: Path; value?: Value }): string;
    path_at(given: { text: string; line: number; column?: number }): Path;
    form(given: { file: string; text: string }): Form;
    complete(given: { file: string; before: string }): { label: string; detail: string; info: string }[];
    offer(given: { job: string }): { homes: string[]; activities: Record<string, number> };
    new_character(given: { name: string; job: string; home: string; activities: Record<string, number> }): string;
    new_file(given: { kind: string; name: string; values: Values }): string;
  }
}
