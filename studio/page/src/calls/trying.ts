export interface Untried { kind: string; file: string; line: number; name: string }
export interface Verdict {
  seeds: number; failures: { seed: number; message: string; at_ms: number; talk: string[] }[]; happenings_ms: number[]; problems: string[]; untried: Untried[];
}

declare module "@/calls" {
  interface Calls {
    run_scenario(given: { id: string }): Verdict;
    work_out(given: { persona: string; expression: string }): unknown;
  }
}
