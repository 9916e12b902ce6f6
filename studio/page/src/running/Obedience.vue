<script lang="ts">
// Who obeyed the last order and who could not. An errand is followed to its end.
export interface Given { order: string; detail: string; answers: (Answer & { run: string })[] }
</script>

<script setup lang="ts">
import { computed } from "vue";
import type { Answer, Board } from "@/calls/running";
import { spaced } from "@/shared/wording";
import type { Row } from "./rows";

const NAMED = 8;
const { given, runs, rows } = defineProps<{ given: Given; runs: Board[]; rows: Row[] }>();
defineEmits<{ close: []; choose: [keys: string[]] }>();

function outcome(answer: Given["answers"][0], row?: Row): [heading: string, reason: string] {
  if (answer.refusal) return ["Could not", answer.refusal];
  if (given.order === "logout") return [row?.online ? "On the way" : "Obeyed", ""];
  if (given.order === "resume" && row && !row.online) return ["Resumed, but still offline", row.offline];
  if (given.order !== "go" && given.order !== "do") return ["Obeyed", ""];
  if (!row) return ["Could not", "Its run has ended."];
  if ((runs.find((run) => run.id === row.run)?.last_order ?? "") < answer.id) return ["On the way", ""];
  const [errand, ...how] = row.order.split(": "), goal = given.order === "go" ? spaced(errand.slice("go ".length)) : "";
  if (row.order_state === "under way") return row.online ? ["On the way", goal] : ["Could not yet", row.offline];
  if (row.order_state === "done") return ["Obeyed", goal];
  return ["Could not", how.join(": ") || "It was given another order."];
}

const groups = computed(() => {
  const byKey = new Map(rows.map((each) => [each.key, each]));
  const found = new Map<string, { heading: string; reason: string; names: string[]; keys: string[] }>();
  for (const answer of given.answers) {
    const key = `${answer.run}/${answer.name}`, [heading, reason] = outcome(answer, byKey.get(key));
    const group = found.get(heading + reason) ?? { heading, reason, names: [], keys: [] };
    group.names.push(answer.name);
    group.keys.push(key);
    found.set(heading + reason, group);
  }
  return [...found.values()].toSorted((one, other) => one.heading.localeCompare(other.heading));
});
</script>

<template>
  <section class="card details" aria-label="Who obeyed">
    <div class="row"><b>{{ { do: 'Run', logout: 'Log out' }[given.order] ?? titled(given.order) }} {{ given.order === 'go' ? 'to ' + spaced(given.detail) : given.detail }}</b>
      <button class="last remove" aria-label="Close the answers" @click="$emit('close')">✕</button></div>
    <p v-for="{ heading, reason, names, keys } in groups" :class="{ bad: heading.startsWith('Could') }">
      <b>{{ heading }} ({{ number(names.length) }}):</b> {{ names.slice(0, NAMED).join(', ') }}<template v-if="names.length > NAMED"> and
        <a href="#running" @click.prevent="$emit('choose', keys)">{{ number(names.length - NAMED) }} more</a></template>.
      <words :text="reason && titled(reason.slice(0, 1)) + reason.slice(1)"/></p>
  </section>
</template>
