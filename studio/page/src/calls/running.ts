import type { Point } from "./content";

export interface Heard { at_s: number; name: string; text: string }
export interface Status {
  name: string; account: string; persona: string; job: string; online: boolean; offline: string; paused: boolean; at: Point; place: string; town: string;
  doing: string; why: string; step: string; order: string; order_state: "" | "under way" | "done" | "failed";
  hits: [now: number, most: number]; gold: number; gold_an_hour: number; problems: number; problem: string; said: string[]; heard: Heard[];
  problem_at_s: number | null; earned: number; spent: number; bought: Record<string, number>; sold: Record<string, number>;
}
export interface Alert { at_s: number; level: string; event: string; character: string; others: number; message: string }
/** By date, and then by job. */
export type Days = Record<string, Record<string, [earned: number, spent: number]>>;
export interface News {
  id: string; name: string; server: string; lost: string; source: string; follows_edits: boolean;
  edit: { at_s: number; is_taken: boolean; message: string } | null;
}
export interface Board extends News {
  node: string; machine: string; is_ending: boolean; behind: number; alerts: Alert[]; last_order: string; book: string; takings: Days;
  retry_at_s: number | null; characters: Status[];
}
export interface Request { name: string; is_practice: boolean; wishes: Partial<Wishes> }
export interface Launch {
  id: string; kind: string; title: string; began_s: number; is_alive: boolean; has_failed: boolean; output: string;
  again: Request | null; has_summary: boolean; alerts: Alert[]; cut_off_s: number | null; is_dismissed: boolean;
}
export interface Summary {
  hours: number; too_short_to_tell: boolean; problems: { code: string; character: string; at_s: number; message: string; replay: string }[];
  characters: {
    name: string; gold_earned: number; gold_spent: number; gained: number; deaths: number; goods: Record<string, Record<string, number>>;
    activities: Record<string, { actual: number; target: number }>; skills: Record<string, { start: number; end: number }>;
  }[];
}
export interface Wishes {
  account: string; member: string; minutes: string; speed: string; node: string;
  second: boolean; moved: boolean; journal: boolean; record: boolean; log: boolean;
}
export interface Answer { id: string; name: string; refusal: string }

declare module "@/calls" {
  interface Calls {
    running(): { runs: Board[]; launches: Launch[] };
    run_news(): News[];
    runs_not_playing(): { cut_off: string[]; last_words: string[] };
    resume_runs(): string[];
    dismiss_run(given: { id: string }): null;
    start_run(given: Request): string;
    accounts(): Record<string, string[]>;
    run_summary(given: { id: string }): Summary;
    retry_now(given: { id: string }): null;
    end_run(given: { id: string; at_once?: boolean }): null;
    forget_launch(given: { id: string }): null;
    tell(given: { whom: string[]; order: string; detail: string; run: string }): Answer[];
    takings(): Record<string, { name: string; days: Days }>;
    world_size(): Point;
  }
}
