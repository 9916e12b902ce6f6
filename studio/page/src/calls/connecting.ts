import type { Launch } from "./running";

/** A setting that is `hidden` has a value, which the page is never sent. */
export interface Settings {
  file: string; values: Record<string, string>; usual: Record<string, string>; hidden: string[]; set_outside: string[];
  is_password_written: boolean; profiles: string[]; eras: string[]; recordings: string[]; journals: string[];
}

declare module "@/calls" {
  interface Calls {
    server_settings(): Settings;
    save_server_settings(given: { changes: Record<string, string>; write_password: boolean }): null;
    launches(): Launch[];
    start_import(given: { server: string; era: string; client: string }): string;
    start_doctor(given: { name: string; account: string; enter: boolean; walk: boolean }): string;
    start_shard(given: { port: number }): string;
    start_places(given: { export: boolean }): string;
    start_why(given: { name: string; at: string; journal?: string }): string;
    start_probe(given: { name: string; account: string; step: string }): string;
    start_calibrating(given: { journal: string; write: boolean }): string;
    start_replay(given: { file: string; with_my_content: boolean }): string;
    start_packing(): string;
  }
}
