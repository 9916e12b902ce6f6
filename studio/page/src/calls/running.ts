import type { Point } from "./content";

export interface Status {
  name: string; persona: string; online: boolean; at: Point; place: string; doing: string; why: string; step: string; order: string;
  hits: [now: number, most: number]; gold_an_hour: number; problems: number; problem: string; said: string[];
}
export interface Board { id: string; name: string; server: string; node: string; machine: string; characters: Status[] }

declare module "@/calls" {
  interface Calls {
    running(): { runs: Board[]; practice: string[] };
    practise(given: { name: string }): null;
    stop(given: { name: string }): null;
    tell(given: { whom: string[]; order: string; detail: string; run: string }): { name: string; refusal: string }[];
  }
}
