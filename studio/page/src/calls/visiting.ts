export interface Move { does: "say" | "give" | "step"; words: string; amount?: number }
export interface Visit { persona: string; name: string; pack: Record<string, number>; moves: Move[] }
export interface Scene {
  story: { time: string; words: string; is_detail: boolean }[];
  pack: Record<string, number>; offer: string | null; is_invited: boolean; distance: number; doing: string; mishap: string;
}

declare module "@/calls" {
  interface Calls {
    play_visit(given: { visit: Visit }): Scene;
    keep_visit(given: { visit: Visit; title: string }): string;
  }
}
