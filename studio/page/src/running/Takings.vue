<script setup lang="ts">
// What each trade has earned, day by day. The store's books outlast their runs, and a running one has a later copy.
import { computed, ref, shallowRef } from "vue";
import { call } from "@/calls";
import type { Board, Days } from "@/calls/running";
import { usePolling } from "./polling";

const SHOWN = 14;
const MEASURES: Record<string, (sums: [number, number]) => number> = {
  "Earned less spent": ([earned, spent]) => earned - spent, "Earned": ([earned]) => earned, "Spent": ([, spent]) => spent,
};
const { runs } = defineProps<{ runs: Board[] }>();
const stored = shallowRef<Record<string, { days: Days }>>({}), measure = ref("Earned less spent"), isAll = ref(false);
const trouble = usePolling(async () => { stored.value = await call("takings"); }, () => 5000);

function tableOf(title: string, books: Days[]) {
  const dates = [...new Set(books.flatMap(Object.keys))].toSorted().slice(isAll.value ? 0 : -SHOWN);
  const jobs = [...new Set(books.flatMap((days) => dates.flatMap((date) => Object.keys(days[date] ?? {}))))].toSorted();
  const sum = (date: string, job: string) => books.reduce((total, days) => total + MEASURES[measure.value](days[date]?.[job] ?? [0, 0]), 0);
  const lines = jobs.map((job) => ({ job, sums: dates.map((date) => sum(date, job)) }));
  const totals = dates.map((_, day) => lines.reduce((total, line) => total + line.sums[day], 0));
  return { title, dates, lines, totals, most: Math.max(1, ...lines.flatMap((line) => line.sums.map(Math.abs))) };
}

// Practice is never added to a server's figures.
const tables = computed(() => {
  const kept = new Map(Object.entries(stored.value).map(([book, { days }]) => [book, days]));
  const own = runs.filter((run) => run.book && kept.has(run.book) && !run.server.includes("practice"));
  for (const run of own) kept.set(run.book, run.takings);
  const others = runs.filter((run) => !kept.has(run.book));
  return [tableOf("All saved runs", [...kept.values()]), ...others.map((run) => tableOf(`${run.name} on ${run.server}`, [run.takings]))]
    .filter((each) => each.dates.length);
});
const dayOf = (date: string) => new Date(`${date}T12:00`).toLocaleDateString([], { month: "short", day: "numeric" });
</script>

<template>
  <div class="row"><select v-model="measure" aria-label="Gold"><option v-for="(_, name) in MEASURES">{{ name }}</option></select>
    <label><input v-model="isAll" type="checkbox"> More than the last {{ SHOWN }} days</label></div>
  <p v-if="trouble" class="finding error"><words :text="trouble"/></p>
  <p v-if="!tables.length" class="card quiet">No gold has changed hands yet.</p>
  <section v-for="{ title, dates, lines, totals, most } in tables" class="card table takings" :aria-label="title">
    <table><caption>{{ titled(title) }}</caption>
      <thead><tr><th>Job</th><th v-for="date in dates">{{ dayOf(date) }}</th></tr></thead>
      <tbody><tr v-for="{ job, sums } in lines"><td><i class="dot" :style="{ background: colourOf(job) }"/>{{ spaced(job) }}</td>
        <td v-for="gold in sums" class="gold" :class="{ bad: gold < 0 }" :style="{ '--share': `${100 * Math.abs(gold) / most}%` }">{{ number(gold) }}</td></tr></tbody>
      <tfoot><tr><td>All</td><td v-for="gold in totals" :class="{ bad: gold < 0 }">{{ number(gold) }}</td></tr></tfoot></table>
  </section>
</template>

<style scoped>
.takings { flex: none; }
.takings table { width: auto; }
.takings :is(td, th):not(:first-child) { min-width: 5em; text-align: right; }
caption, tfoot { font-weight: 600; text-align: left; white-space: nowrap; }
caption { padding-top: 8px; }
.gold { background: linear-gradient(to left, color-mix(in srgb, currentcolor 14%, transparent) var(--share), transparent 0); }
</style>
