// What every page knows about the content folder.
import { markRaw, reactive } from "vue";
import { call } from "@/calls";
import { type Place, type Found, type Entry, type Names } from "@/calls/content";

export interface Notice { words: string; bad?: boolean; link?: string; undo?: () => unknown }

export const BUNDLED = "<bundled>/";
export const shared = reactive({
  about: { folder: "", has_maps: false },
  files: null as Entry[] | null,
  places: [] as Place[],
  names: { kinds: {}, facts: [], takes: {}, file_takes: {}, abouts: {} } as Names,
  findings: null as Found[] | null,
  notice: null as Notice | null,
  unsaved: false,
});

export async function refresh() {
  shared.files = await call("contents");
  shared.places = markRaw(await call("places"));
  shared.names = markRaw(await call("names"));
}

export const isOwn = (file = "") => Boolean(file) && !file.startsWith(BUNDLED);
export const filesOf = (kind: string) => (shared.files ?? []).filter((each) => each.kind === kind);
