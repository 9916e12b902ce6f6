import type { Values } from "./editing";

export type Joiner = "&&" | "||";
export type Leaf = "condition" | "number" | "text" | "name" | "kept";
export interface Term { kind: Leaf | "fact" | "family" | "call" | "sum" | "exists" | "all"; name: string; parts: Term[]; text: string; words: string }
export interface Clause { subject: Term; comparison: string; other: Term | null }
/** A group has a `joiner` and `parts`, and a single clause the rest. */
export interface Part { joiner?: Joiner; parts?: Part[]; words?: string; text?: string; clause?: Clause }
export interface Subject {
  kind: Term["kind"]; name: string; words: string; entry: string; gives: string; takes: string[]; unit: string; about: string;
}
export interface Scope { file: string; values: Values; variables: Record<string, string> }

declare module "@/calls" {
  interface Calls {
    clauses_of(given: Scope & { text: string; is_value: boolean }): { whole?: Part; mistake?: string };
    clause_choices(given: Scope): Subject[];
    change_clause(given: { text: string; path: number[]; clause: Clause | null; joiner: Joiner | null }): string;
  }
}
