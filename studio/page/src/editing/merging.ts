// Two edits of one text, put together line by line.
import { diff3Merge } from "node-diff3";

export interface Clash { mine: string[]; theirs: string[] }
export type Piece = string | Clash;

export function merged(base: string, mine: string, theirs: string): Piece[] {
  return diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n")).flatMap(({ ok, conflict }): Piece[] => {
    if (!conflict) return ok ?? [];
    const { a, o, b } = conflict;
    if (a.length !== o.length || b.length !== o.length) return [{ mine: a, theirs: b }];
    // Changes to lines that only stand next to each other are no clash.
    return o.map((old, at) => (a[at] === old || a[at] === b[at] ? b[at] : b[at] === old ? a[at] : { mine: [a[at]], theirs: [b[at]] }));
  });
}

export const isClash = (piece: Piece) => typeof piece !== "string";
