<script setup lang="ts">
// On every page: a studio that has gone, a server that is lost, and what became of an edit.
import { computed, ref, watch } from "vue";
import { call } from "@/calls";
import { Closed, connection } from "@/calls/connection";
import type { News } from "@/calls/running";
import { shared } from "@/shared/state";
import { usePolling } from "./polling";
import { timeOf } from "./rows";

const news = ref<News[]>([]);
usePolling(async () => { news.value = await call("run_news"); }, () => (connection.isLost ? 1000 : 3000));
watch(() => connection.isLost, (isLost) => { if (!isLost && shared.notice?.words === new Closed().message) shared.notice = null; });

const lost = computed(() => news.value.filter((run) => run.lost));
const edits = computed(() => news.value.flatMap((run) => (run.edit && run.source === shared.about.folder ? [run.edit] : [])));
const edit = computed(() => edits.value.find((each) => !each.is_taken) ?? edits.value.toSorted((one, other) => other.at_s - one.at_s)[0]);
</script>

<template>
  <p v-if="connection.isLost" class="news wrong" role="status">The studio is closed. Start it again, and this page will carry on.</p>
  <template v-else>
    <a v-if="lost.length" href="#running" class="news wrong" :title="lost[0].server">A server is lost</a>
    <a v-if="edit" href="#running" class="news" :class="{ wrong: !edit.is_taken }" :title="`${timeOf(edit.at_s)}: ${edit.message}`">
      {{ edit.is_taken ? `Edit reached the run at ${timeOf(edit.at_s)}` : 'The characters refused an edit' }}</a>
  </template>
</template>

<style scoped>
.news { margin: 2px 0 0; padding: 2px 8px; border-radius: 7px; font-size: 12px; line-height: 1.25; color: #a9dcb2; overflow-wrap: anywhere; }
.news.wrong { background: var(--bad-wash); color: var(--bad); }
</style>
