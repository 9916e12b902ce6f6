export interface Move { does: "say" | "give" | "step"; words: string; amount?: number }
export type Goods = Record<string, number>;
export interface Visit { persona: string; name: string; pack: Goods; moves: Move[]; hour: number; stock: Goods }
export interface Scene {
  story: { time: string; words: string; is_detail: boolean; why: string[] }[];
  time_of_day_s: number; pack: Goods; offer: string | null; is_invited: boolean; distance: number; doing: string; mishap: string;
}

declare module "@/calls" {
  interface Calls {
    play_visit(given: { visit: Visit }): Scene;
    keep_visit(given: { visit: Visit; title: string }): string;
  }
}
