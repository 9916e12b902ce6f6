/** `group` is a place under `members`. `alone_on` has the accounts on which a newcomer's namesake has played alone. */
export interface Member {
  name: string; persona: string; account: string; home: string | null; group: number | null;
  change: "" | "new" | "back" | "retires" | "retired"; alone_on: string[];
}
export interface Cast { members: Member[]; is_enrolled: boolean; prefix: string }

declare module "@/calls" {
  interface Calls {
    members(given: { id: string; file?: string; text?: string }): Cast;
  }
}
