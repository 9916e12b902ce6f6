import type { Path, Saved } from "./editing";

export interface Change { id: number; at: number; kind: "save" | "delete" | "rename" | "restore" | "discard"; what: string; files: string[] }
/** `was` and `is` say whether the file was there before, and after. Each line starts with `+`, `-` or a space. */
export interface Difference { file: string; was: boolean; is: boolean; lines: string[] }
export interface Renaming { files: (Difference & { settings: Path[] })[]; notes: string[] }
export interface Users { files: string[]; has_twin: boolean }

declare module "@/calls" {
  interface Calls {
    open_file(given: { file: string }): { saved: Saved | null; draft: { base: string; text: string } | null };
    keep_draft(given: { file: string; base: string; text: string }): null;
    drafts(): string[];
    discard(given: { file: string; text: string }): null;
    users(given: { file: string }): Users;
    remove(given: { file: string; stamp: string }): number;
    plan_renaming(given: { file: string; rule: string; name: string }): Renaming;
    rename(given: { file: string; rule: string; name: string }): { change: number; file: string };
    history(): Change[];
    differences(given: { change: number }): Difference[];
    undo(given: { change: number }): number;
    bring_back(given: { change: number; file: string; as_before: boolean }): number;
  }
}
