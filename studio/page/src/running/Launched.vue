<script setup lang="ts">
// A command that the page has started, and what it has printed. The doctor's lines become a table.
import { computed, ref } from "vue";
import { call } from "@/calls";
import type { Launch } from "@/calls/running";
import Asking from "./Asking.vue";
import { clear } from "./cleared";
import { inPageWords, WAITING } from "./page_words";
import { timeOf } from "./rows";

const { launch } = defineProps<{ launch: Launch }>();
defineEmits<{ again: []; summary: [] }>();
const isAsked = ref(false);
const isRun = computed(() => launch.kind === "run");
const output = computed(() => inPageWords(launch.output.replaceAll(/\n {23}/g, " ")).trim());
const checks = computed(() => (launch.kind !== "doctor" ? [] : output.value.split("\n").filter(Boolean).map((line) => {
  const [, verdict = "", subject = "", text = line] = /^(ok {7}|PROBLEM {2}|skipped {2})(.{14})(.*)/.exec(line) ?? [];
  return { verdict: verdict.trim(), subject, text };
})));
const lastWords = computed(() => output.value.split("\n").at(-1));
const state = computed(() => {
  if (launch.cut_off_s) return `cut off at ${timeOf(launch.cut_off_s)}`;
  if (launch.is_alive && lastWords.value?.startsWith(WAITING)) return "waiting for the server";
  if (launch.is_alive) return { run: "not playing yet", shard: "open" }[launch.kind] ?? "working";
  if (checks.value.some((each) => each.verdict === "PROBLEM")) return "there are problems";
  return launch.has_failed ? "failed" : isRun.value ? "ended" : "finished";
});

const isBad = computed(() => launch.has_failed || Boolean(launch.cut_off_s));

/** A summary and alerts outlast the card. */
async function clearAway() {
  if (launch.cut_off_s) await call("dismiss_run", { id: launch.id });
  else if (launch.has_summary || launch.alerts.length) clear([launch.id]);
  else await call("forget_launch", { id: launch.id });
}

async function stop() {
  isAsked.value = false;
  await call("end_run", { id: launch.id });
}
</script>

<template>
  <section class="card run" :aria-label="launch.title">
    <div class="row"><progress v-if="launch.is_alive && launch.kind !== 'shard'"/>
      <b :class="{ bad: isBad }" :role="isBad ? 'alert' : 'status'">{{ titled(launch.title) }}: {{ state }}</b>
      <small v-if="!isRun">{{ timeOf(launch.began_s) }}</small>
      <button v-if="launch.is_alive" type="button" class="last" @click="isAsked = true">Stop…</button>
      <button v-else type="button" class="last" @click="clearAway">Clear</button>
      <button v-if="launch.has_summary && !launch.is_alive" type="button" @click="$emit('summary')">Its summary</button>
      <button v-if="isRun && !launch.is_alive" type="button" @click="$emit('again')">Start again…</button></div>
    <table v-if="checks.length" class="checks"><tbody><tr v-for="each in checks" :class="{ bad: each.verdict === 'PROBLEM', quiet: each.verdict === 'skipped' }">
      <th>{{ each.verdict }}</th><th>{{ each.subject }}</th><td><words :text="each.text"/></td></tr></tbody></table>
    <template v-else-if="launch.cut_off_s">
      <p>Nobody ended it here: it crashed, or the computer went off. The characters' memories, the earnings and the alerts are kept{{
        launch.has_summary ? '' : ', but it has no summary' }}.</p>
      <details v-if="output"><summary>All that it said</summary><pre>{{ output }}</pre></details>
    </template>
    <template v-else-if="isRun && output && (launch.is_alive || launch.has_failed || !launch.has_summary)">
      <p><words :text="lastWords"/></p>
      <details><summary>All that it said</summary><pre>{{ output }}</pre></details>
    </template>
    <pre v-else-if="output && !isRun">{{ output }}</pre>
    <asking v-if="isAsked" :title="`Stop ${launch.title}?`" @close="isAsked = false" @submit="stop">
      <div class="row"><button type="button" class="last" autofocus @click="isAsked = false">Let it go on</button><button class="primary">Stop it</button></div>
    </asking>
  </section>
</template>

<style scoped>
pre { max-height: 16em; margin: 6px 0 0; overflow: auto; font-size: 12px; white-space: pre-wrap; }
.checks :is(th, td) { padding: 3px 10px 3px 0; text-align: left; vertical-align: top; font-size: 13px; color: inherit; }
.checks th { white-space: nowrap; }
</style>
