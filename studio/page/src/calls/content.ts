import type { Path } from "./editing";

export type Point = [x: number, y: number];
export interface Entry { file: string; kind: string; id: string; name: string; about: string; voice: string; profession: string; town: string }
export interface Place { id: string; at: Point; area: number[] | null; town: string; tags: string[]; file: string }
export interface SpotFault { message: string; better: number[] }
export interface Names {
  takes: Record<string, Record<string, string>>;
  file_takes: Record<string, Record<string, string>>;
}
export interface Found {
  file: string; line: number; column: number; length: number; code: string; severity: string; message: string; help: string;
  path: Path | null; fix: { label: string; text: string; stamp: string } | null;
}

declare module "@/calls" {
  interface Calls {
    about(): { folder: string; has_maps: boolean };
    contents(): Entry[];
    places(): Place[];
    spot_fault(given: { at: Point }): SpotFault | null;
    names(): Names;
    lint(given?: { file?: string; text?: string }): Found[];
  }
}
