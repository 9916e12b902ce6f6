export type Track = [second: number, x: number, y: number, gold: number][];
export interface RuleLine { rule: string; file: string; line: number }
export interface Problem { character: string; code: string; at_s: number; message: string; lines: RuleLine[] }
export interface Character {
  name: string; persona: string; track: Track; deaths: number;
  clock?: [start_s: number, pace: number];  // which older runs did not keep
  activities: Record<string, { target: number; actual: number }>;
  goods: Record<string, Record<string, number>>;
  skills: Record<string, { start: number; end: number }>;
}
export interface Settings { who: string; hours: number; seed: number; tries: number; start_hour: number | null }
export interface Label extends Settings {
  id: string; name: string; called: string; scenario: string; began_s: number; plan: string;
  state: "playing" | "done" | "stopped" | "failed"; progress: number; error: string; figures: Record<string, number>;
}
export interface Result {
  seconds: number; speed: string; characters: Character[]; problems: Problem[];
  days: ({ day: number; whole: boolean } & Record<"gold_earned" | "gold_spent" | "deaths" | "problems", Record<string, number>>)[];
  seeds: Record<"seed" | "gold_earned" | "gold_spent" | "deaths" | "problems", number>[];
}
export type Run = Label & Result;
export interface Death {
  at_s: number; was_poisoned: boolean;
  choices: [second: number, rule: string][]; health: [second: number, percent: number][]; attackers: [second: number, name: string][];
}
export interface Day {
  spans: [second: number, activity: string][]; decisions: [millisecond: number, rule: string][];
  story: [when: string, told: string][]; deaths: Death[];
}
export interface Verdict {
  verdict: string; new_problems: string[];
  rows: { label: string; old: number; new: number; change: { mean: number; low: number; high: number }; verdict: string }[];
}
export interface Why {
  at_s: number;
  headline: string;
  place: { id: string; at_s: number; words: string } | null;
  rows: (RuleLine & { won: boolean; priority: number; condition: string; words: string; facts: string })[];
}
interface Moment { id: string; character: string; at_s: number }

declare module "@/calls" {
  interface Calls {
    play(given: Settings & { content_of?: string }): string;
    play_scenario(given: { id: string; seed: number }): string;
    kept_runs(): Label[];
    content_digest(): string;
    run_result(given: { id: string }): Result;
    stop_playing(given: { id: string }): null;
    rename_run(given: { id: string; name: string }): null;
    delete_run(given: { id: string }): null;
    day(given: { id: string; character: string }): Day;
    why(given: Moment): Why;
    verdict(given: { before: string; after: string }): Verdict | null;
    new_scenario(given: Moment): string;
  }
}
