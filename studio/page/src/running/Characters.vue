<script setup lang="ts">
// Everyone who is running, in a table and on the map. Orders go to those who are both ticked and listed.
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { call } from "@/calls";
import type { Point } from "@/calls/content";
import type { Board } from "@/calls/running";
import { colourOf } from "@/shared/colours";
import { number, spaced } from "@/shared/wording";
import WorldMap from "@/shared/WorldMap.vue";
import CharacterTable from "./CharacterTable.vue";
import { clear } from "./cleared";
import Obedience, { type Given } from "./Obedience.vue";
import Orders from "./Orders.vue";
import { filter, problemsKey, STATES, timeOf, type Row } from "./rows";

const { runs, rows } = defineProps<{ runs: Board[]; rows: Row[]; isMapLarge: boolean }>();
const only = shallowRef<Set<string> | null>(null);
const chosen = shallowRef(new Set<string>()), given = shallowRef<Given | null>(null), view = shallowRef<Point[]>([]), isTelling = ref(false);
const map = useTemplateRef("map"), orders = useTemplateRef("orders");

const choicesOf = (key: "job" | "town") => [...new Set([filter[key], ...rows.map((each) => each[key])])].filter(Boolean).toSorted();
const listed = computed(() => {
  const words = spaced(filter.words).trim().toLowerCase();
  return rows.filter((each) => (!filter.job || each.job === filter.job) && (!filter.town || each.town === filter.town)
    && (!filter.state || STATES[filter.state](each)) && (!only.value || only.value.has(each.key))
    && (!words || spaced(`${each.name} ${each.persona} ${each.job} ${each.activity} ${each.where} ${each.login}`).toLowerCase().includes(words)));
});
const told = computed(() => listed.value.filter((each) => chosen.value.has(each.key)));
const people = computed(() => listed.value.filter((each) => each.online).map(({ key, name, at, job }) =>
  ({ key, name, at, colour: colourOf(job), isChosen: chosen.value.has(key) })));

const choose = (some: { key: string }[]) => { chosen.value = new Set(some.map((each) => each.key)); };
function toggle(row: { key: string }) {
  choose(chosen.value.has(row.key) ? told.value.filter((each) => each.key !== row.key) : [...told.value, row]);
}

// A tick that the filter has hidden does not come back with its row.
watch([filter, only], () => choose(told.value));
// One who is alone at the start is ticked unasked, until others come. One who is left alone is not: an order may be half typed.
if (rows.length === 1) choose(rows);
const unasked = chosen.value;
watch(() => rows.length, (count) => { if (count > 1 && chosen.value === unasked) choose([]); });
watch(chosen, () => { if (told.value.length === 1 && told.value[0].online) view.value = [told.value[0].at]; });
watch(() => rows, () => {
  if (!view.value.length) view.value = people.value.map((each) => each.at);
  if (told.value.length === 1 && told.value[0].online) map.value?.keepInSight(told.value[0].at);
}, { immediate: true });

const goodsIn = (goods: Record<string, number>) =>
  Object.entries(goods).toSorted((one, other) => other[1] - one[1]).map(([item, count]) => `${number(count)} ${spaced(item)}`).join(", ");

defineExpose({
  /** Chooses one character, whatever the filter was. */
  show(key: string) {
    if (!listed.value.some((each) => each.key === key)) {
      Object.assign(filter, { words: "", job: "", town: "", state: "" });
      only.value = null;
    }
    choose([{ key }]);
  },
});

async function tell(order: string, detail: string) {
  const whom = told.value;
  const tellRun = async (run: string) => {
    const names = whom.filter((each) => each.run === run).map((each) => each.name);
    const answers = await call("tell", { whom: names, order, detail, run })
      .catch((error: Error) => names.map((name) => ({ id: "", name, refusal: error.message })));
    return answers.map((each) => ({ ...each, run }));
  };
  isTelling.value = true;
  given.value = { order, detail, answers: (await Promise.all([...new Set(whom.map((each) => each.run))].map(tellRun))).flat() };
  isTelling.value = false;
}
</script>

<template><div class="stack everyone">
  <div class="row wraps">
    <input v-model="filter.words" type="search" placeholder="Filter" aria-label="Filter">
    <select v-for="key in (['job', 'town'] as const)" v-model="filter[key]" :aria-label="titled(key)">
      <option value="">Every {{ key }}</option><option v-for="each in choicesOf(key)" :key="each" :value="each">{{ titled(each) }}</option></select>
    <select v-model="filter.state" aria-label="State"><option value="">Every state</option><option v-for="(_, name) in STATES">{{ name }}</option></select>
    <button v-if="only" @click="only = null">Only those of one answer ✕</button>
    <small class="last">{{ number(listed.length) }} of {{ number(rows.length) }} listed</small>
  </div>
  <Orders ref="orders" :told="told" @tell="tell"/>
  <div class="split fill" :class="isMapLarge ? 'narrow-left' : 'narrow-right'">
    <character-table :rows="listed" :chosen="chosen" @toggle="toggle" @pick="choose([$event])" @all="choose($event ? listed : [])"/>
    <aside class="stack">
      <world-map ref="map" :people="people" :view="view" @person="toggle" @place="orders?.offer($event.id)"/>
      <p v-if="isTelling" role="status"><progress/> Telling them…</p>
      <obedience v-else-if="given" :given="given" :runs="runs" :rows="rows" @close="given = null" @choose="only = new Set($event)"/>
      <section v-for="each in told.length === 1 ? told : []" class="card details" :aria-label="each.name">
        <b>{{ each.name }}: {{ each.online ? each.activity : 'offline' }}</b><p><words :text="each.why"/></p>
        <p v-if="each.step">Step: <code>{{ each.step }}</code>{{ each.step.endsWith(' for') ? ' an answer from the server' : '' }}</p><p v-if="each.order">Order: <words :text="each.order"/></p>
        <button v-if="each.order_state === 'under way'" @click="tell(each.paused ? 'pause' : 'resume', '')">Cancel the order</button>
        <p v-if="each.problem" class="bad"><small v-if="each.problem_at_s">{{ timeOf(each.problem_at_s) }}</small> <words :text="each.problem"/>{{ ' ' }}
          <button @click="clear([problemsKey(each)])">Clear the problem</button></p>
        <p v-if="each.earned">Earned {{ number(each.earned) }}{{ goodsIn(each.sold) && `, and sold ${goodsIn(each.sold)}` }}.</p>
        <p v-if="each.spent">Spent {{ number(each.spent) }}{{ goodsIn(each.bought) && `, and bought ${goodsIn(each.bought)}` }}.</p>
        <p v-for="line in each.heard"><small>{{ timeOf(line.at_s) }}</small> {{ line.name }} said: “{{ line.text }}”</p>
        <p v-for="line in each.said" class="quiet">{{ each.name }} said: “{{ line }}”</p>
      </section>
    </aside>
  </div>
</div></template>

<style scoped>
aside > .map { min-height: 130px; }
aside > .details { flex: none; max-height: 34%; }
.details p > button { padding-block: 0; }
</style>
