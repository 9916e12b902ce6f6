// What the parts of a form may ask of the Editor that they are in.
import { inject, type InjectionKey } from "vue";
import type { Found } from "@/calls/content";
import type { Action, Form, Path, Value } from "@/calls/editing";
import type { Draft } from "@/editing/draft";

interface Editing {
  draft: Pick<Draft, "saved" | "isMoving" | "mayBeSaved">;
  file: string;
  text: string;
  findings: Found[];
  form: Form | null;
  /** The part that was last asked for. Whatever shows it opens, and comes into view. */
  sought: Path | null;
  /** Edits are made in turn. A value that is a function is given what is at the path by then, and returns the new one. */
  edit(action: Action, path: Path, value?: Value, removes?: boolean): Promise<void>;
  findingsAt(path: Path, orInside: boolean): Found[];
  renameRule(rule: string): void;
  fitArguments(path: Path, takes: Record<string, string>): Promise<void>;
}

export const EDITOR: InjectionKey<Editing> = Symbol("editor");
export const useEditor = () => inject(EDITOR) as Editing;
