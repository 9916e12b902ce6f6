<script setup lang="ts">
// One run: where it plays, whether the last edit reached it, and the way to end it.
import { computed, ref } from "vue";
import { call } from "@/calls";
import type { Board } from "@/calls/running";
import { shared } from "@/shared/state";
import Asking from "./Asking.vue";
import { inPageWords } from "./page_words";
import { hasRetired, timeOf } from "./rows";

const { run } = defineProps<{ run: Board }>();
// The question is fixed when it is put, so that a run that begins to end meanwhile does not change its meaning.
const asked = ref<"safely" | "at once" | null>(null);
const online = computed(() => run.characters.filter((each) => each.online).length);
const cap = computed(() => run.alerts.findLast((each) => each.event === "gold_cap"));
const deafness = computed(() => {
  if (!run.follows_edits) return "Edits do not reach it, because it is being recorded.";
  return run.source && run.source !== shared.about.folder ? `Your edits do not reach it. It follows ${run.source}.` : "";
});

// The run's status comes anew each second, and with it the count.
const secondsLeft = computed(() => Math.ceil((run.retry_at_s ?? 0) - Date.now() / 1000));

async function end() {
  const atOnce = asked.value === "at once";
  asked.value = null;
  await call("end_run", { id: run.id, at_once: atOnce });
}
</script>

<template>
  <section class="card run" :aria-label="`${run.name} on ${run.server}`">
    <div class="row wraps">
      <b>{{ titled(run.name) }} on {{ run.server }}{{ run.node === '1/1' ? '' : `, node ${run.node} (${run.machine})` }}</b>
      <span class="quiet">{{ number(online) }} of {{ number(run.characters.filter((each) => !hasRetired(each)).length) }} online</span>
      <span v-if="run.is_ending" role="status"><progress/> Getting to safety…</span>
      <button class="last" @click="asked = run.is_ending ? 'at once' : 'safely'">{{ run.is_ending ? 'Log out at once…' : 'End…' }}</button>
    </div>
    <div v-if="run.lost" class="row finding error"><span><span role="alert">The server is lost: {{ inPageWords(run.lost) }}.</span>
      {{ secondsLeft > 0 ? `Anima tries again in ${secondsLeft} s.` : 'Anima is trying again…' }}</span>
      <button class="last" :disabled="secondsLeft <= 0" @click="call('retry_now', { id: run.id })">Try now</button></div>
    <p v-if="cap?.level === 'warning'" class="finding"><small>{{ timeOf(cap.at_s) }}</small> {{ inPageWords(cap.message) }}</p>
    <small v-if="deafness">{{ deafness }}</small>
    <small v-else-if="run.edit?.is_taken">The edit of {{ timeOf(run.edit.at_s) }} reached the characters.
      <template v-if="run.behind">{{ number(run.behind) }} will follow it after what they are doing.</template></small>
    <asking v-if="asked" :title="`End ${titled(run.name)} on ${run.server}?`" @close="asked = null" @submit="end">
      <p v-if="asked === 'safely'">{{ number(online) }} online will first get to a safe place, which can take two minutes, and then log out.</p>
      <p v-else>{{ number(online) }} online will log out where they stand. A body stays in the world for five minutes, and can be attacked.</p>
      <div class="row"><button type="button" class="last" autofocus @click="asked = null">{{ asked === 'safely' ? 'Keep playing' : 'Wait' }}</button>
        <button class="primary">{{ asked === 'safely' ? 'End the run' : 'Log out at once' }}</button></div>
    </asking>
  </section>
</template>
