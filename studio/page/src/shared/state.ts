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
  names: { takes: {}, file_takes: {} } as Names,
  findings: null as Found[] | null,
  notice: null as Notice | null,
  unsaved: false,  // something would be lost if the page were closed now
  drafts: [] as string[],  // the files that have changes which are kept, but not saved
  changes: 0,  // counts the times that files were changed, and not by the open draft
});

export async function refresh() {
  shared.files = await call("contents");
  shared.places = markRaw(await call("places"));
  shared.names = markRaw(await call("names"));
}

export const isOwn = (file = "") => Boolean(file) && !file.startsWith(BUNDLED);
export const filesOf = (kind: string) => (shared.files ?? []).filter((each) => each.kind === kind);
