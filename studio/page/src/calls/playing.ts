export type Track = [second: number, x: number, y: number, gold: number][];
export interface RuleLine { rule: string; file: string; line: number }
export interface Problem { character: string; at_s: number; message: string; lines: RuleLine[] }
export interface Character {
  name: string; persona: string; track: Track; gold_earned: number; gold_spent: number; deaths: number; lines_said: number;
}
export interface Run { id: number; name: string; plan: string; seconds: number; speed: string; characters: Character[]; problems: Problem[] }
export interface Progress { doing?: string; progress?: number; error?: string; result?: Omit<Run, "id"> }
export interface Day { spans: [second: number, activity: string, rule: string][]; story: [when: string, told: string][] }
export interface Why {
  at_s: number;
  headline: string;
  place: { id: string; at_s: number; words: string } | null;
  rows: (RuleLine & { won: boolean; priority: number; condition: string; words: string; facts: string })[];
}
interface Moment { id: number; character: string; at_s: number }

declare module "@/calls" {
  interface Calls {
    play(given: { name: string; hours: number; seed?: number }): number;
    progress(given: { id: number }): Progress;
    cancel(given: { id: number }): null;
    day(given: { id: number; character: string }): Day;
    why(given: Moment): Why;
    new_scenario(given: Moment): { file: string; failure: string };
  }
}
