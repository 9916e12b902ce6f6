<script setup lang="ts">
// On every page: a studio that has gone, a server or a run that is lost, unsaved settings, and what became of an edit.
import { computed, ref, watch } from "vue";
import { call } from "@/calls";
import { Closed, connection } from "@/calls/connection";
import type { News } from "@/calls/running";
import { shared } from "@/shared/state";
import { WAITING } from "./page_words";
import { usePolling } from "./polling";
import { timeOf } from "./rows";
import { hasTyped } from "./typed_settings";

const news = ref<News[]>([]);
const others = ref({ cut_off: [] as string[], last_words: [] as string[] });
usePolling(async () => { [news.value, others.value] = await Promise.all([call("run_news"), call("runs_not_playing")]); },
  () => (connection.isLost ? 1000 : 3000));
watch(() => connection.isLost, (isLost) => { if (!isLost && shared.notice?.words === new Closed().message) shared.notice = null; });

const lost = computed(() => news.value.filter((run) => run.lost));
const edits = computed(() => news.value.flatMap((run) => (run.edit && run.source === shared.about.folder ? [run.edit] : [])));
const edit = computed(() => edits.value.find((each) => !each.is_taken) ?? edits.value.toSorted((one, other) => other.at_s - one.at_s)[0]);
</script>

<template>
  <p v-if="connection.isLost" class="news wrong" role="status">The studio is closed. Start it again, and this page will carry on.</p>
  <template v-else>
    <a v-if="lost.length" href="#running" class="news wrong" :title="lost[0].server">A server is lost</a>
    <a v-else-if="others.last_words.some((each) => each.startsWith(WAITING))" href="#running" class="news wrong">A run waits for its server</a>
    <a v-if="others.cut_off.length" href="#running" class="news wrong">A run was cut off</a>
    <a v-if="hasTyped" href="#server" class="news wrong">Settings not saved yet</a>
    <a v-if="edit" href="#running" class="news" :class="{ wrong: !edit.is_taken }" :title="`${timeOf(edit.at_s)}: ${edit.message}`">
      {{ edit.is_taken ? `Edit reached the run at ${timeOf(edit.at_s)}` : 'The characters refused an edit' }}</a>
  </template>
</template>

<style scoped>
.news { margin: 2px 0 0; padding: 2px 8px; border-radius: 7px; font-size: 12px; line-height: 1.25; color: #a9dcb2; overflow-wrap: anywhere; }
.news.wrong { background: var(--bad-wash); color: var(--bad); }
</style>
