<script setup lang="ts">
// In a question about renaming or deleting a file: the runs that are playing it, and what would become of them.
import { onMounted, shallowRef } from "vue";
import { call } from "@/calls";
import type { News } from "@/calls/running";
import { shared } from "@/shared/state";

const { file } = defineProps<{ file: string; isRenaming?: boolean }>();
const runs = shallowRef<News[]>([]);
onMounted(async () => {
  const entry = shared.files?.find((each) => each.file === file && ["persona", "population"].includes(each.kind));
  const all = entry ? (await call("running").catch(() => null))?.runs ?? [] : [];
  runs.value = all.filter((run) => run.name === entry?.id && run.source === shared.about.folder);
});
</script>

<template>
  <p v-for="run in runs" :key="run.id" class="finding error" role="alert">{{ titled(run.name) }} is playing on {{ run.server }}. That run would play on
    as it is, and take no more edits. <a href="#running">End it first</a>{{ isRenaming
      ? ', then rename this, and start it under its new name. Everyone keeps their name, account and memory.' : '.' }}</p>
</template>
