import type { Path, Schema, Value, Values } from "./editing";

export type Variables = Record<string, string>;
export interface Choice { id: string; label: string; hint?: string; also?: string }  // `also`: other words that find it
export interface Part { word?: string; name?: string; kind?: string }
export interface Phrase { is_optional: boolean; parts: Part[] }
export interface Verb { about: string; also: string; body: string; is_offered: boolean; phrases: Phrase[] }
export interface Step {
  text?: string; verb: string; blanks: Values; under: Step[]; or_else?: boolean; is_outcome?: boolean; is_changed?: boolean;
  who?: string; above?: string[]; beside?: string; path?: Path; variables?: Variables;
}

declare module "@/calls" {
  interface Calls {
    choices(given: { kind: string; file?: string; values?: Values; variables?: Variables }): Choice[];
    facts_in_words(): Record<string, string>;
    schema_of(given: { kind: string }): Schema;
    game_fact(given: { path: Path }): Value;
    param_values(given: { file: string; values: Values }): Values;
    verbs(given: { of_a_player: boolean }): Record<string, Verb>;
    steps(given: { text: string; path: Path }): Step[] | null;
    borrowed_rules(given: { job: string }): Values;
  }
}
