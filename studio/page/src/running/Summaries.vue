<script setup lang="ts">
// What the runs that have ended came to: each character's gold, the problems, and one character's goods, time and skills.
import { computed, ref, shallowRef, watch } from "vue";
import { call } from "@/calls";
import type { Launch, Summary } from "@/calls/running";
import { isLatest, momentIn, type Moment } from "./alerts";
import { timeOf } from "./rows";

const FIGURES = { gold_earned: "Earned", gold_spent: "Spent", gained: "Gained, with goods", deaths: "Deaths" } as const;
const FATES = ["produced", "bought", "sold", "banked"], MOST_PROBLEMS = 100;
const { launches } = defineProps<{ launches: Launch[] }>();
const id = defineModel<string>({ required: true });
defineEmits<{ why: [moment: Moment] }>();
const summary = shallowRef<Summary | null>(null), name = ref(""), trouble = ref("");

const ended = computed(() => launches.filter((each) => each.has_summary && !each.is_alive).toReversed());
const launch = computed(() => ended.value.find((each) => each.id === id.value) ?? ended.value.at(0));
watch(() => launch.value?.id, async (wanted) => {
  summary.value = null;
  trouble.value = name.value = "";
  const found = wanted ? await call("run_summary", { id: wanted }).catch((error: Error) => { trouble.value = error.message; }) : null;
  if (found && wanted === launch.value?.id) summary.value = found;
}, { immediate: true });

const everyone = computed(() => summary.value?.characters ?? []);
const one = computed(() => (everyone.value.length === 1 ? everyone.value[0] : everyone.value.find((each) => each.name === name.value)));
const total = (key: keyof typeof FIGURES) => everyone.value.reduce((sum, each) => sum + each[key], 0);
// In a crowd, an outage is everyone's, and is told once.
const problems = computed(() => (summary.value?.problems ?? []).filter((each, at, all) => (one.value ? each.character === one.value.name
  : each.code !== "connection" || at === all.findIndex((other) => other.code === each.code))));
const momentOf = ({ code, replay, message }: Summary["problems"][number]) =>
  (launch.value && isLatest(launch.value, launches) ? momentIn(code, replay, message) : null);
</script>

<template>
  <p v-if="!launch" class="card quiet">When a run that was started here ends, its summary appears here.</p>
  <div v-else class="row"><select :value="launch.id" aria-label="Ended run" @change="id = textOf($event)">
    <option v-for="each in ended" :key="each.id" :value="each.id">{{ titled(each.title) }}, from {{ timeOf(each.began_s) }}</option></select>
    <span v-if="summary" class="quiet">It played for {{ clock(3600 * summary.hours) }}.</span></div>
  <p v-if="trouble" class="finding error">{{ trouble }}</p>
  <section v-if="summary" class="split fill summary" aria-label="Summary">
    <div class="card table"><table>
      <thead><tr><th>Name</th><th v-for="label in FIGURES">{{ label }}</th></tr></thead>
      <tbody><tr v-if="everyone.length > 1"><td><button :aria-pressed="!one" @click="name = ''">All {{ number(everyone.length) }}</button></td>
        <td v-for="(_, key) in FIGURES"><b>{{ number(total(key)) }}</b></td></tr>
        <tr v-for="each in everyone"><td><button :aria-pressed="each === one" @click="name = each.name">{{ each.name }}</button></td>
          <td v-for="(_, key) in FIGURES">{{ number(each[key]) }}</td></tr></tbody></table></div>
    <div class="card lines">
      <b>{{ one ? `${one.name}'s problems` : 'Problems' }}</b>
      <p v-if="!problems.length" class="quiet">{{ summary.too_short_to_tell ? 'The run was too short to tell. That takes ten minutes.' : 'None.' }}</p>
      <p v-for="each in problems.slice(0, MOST_PROBLEMS)"><small>{{ clock(each.at_s) }}</small> <b v-if="!one">{{ each.character }}: </b><words :text="each.message"/>{{ ' ' }}
        <button v-if="momentOf(each)" @click="$emit('why', momentOf(each)!)">Why?</button></p>
      <p v-if="problems.length > MOST_PROBLEMS" class="quiet">And {{ number(problems.length - MOST_PROBLEMS) }} more. Choose a name to see that character's.</p>
      <template v-if="one">
        <table v-if="Object.keys(one.goods).length" class="tally"><caption>Goods</caption>
          <thead><tr><th/><th v-for="fate in FATES">{{ titled(fate) }}</th></tr></thead>
          <tbody><tr v-for="(counts, item) in one.goods"><td>{{ titled(item) }}</td><td v-for="fate in FATES">{{ counts[fate] ? number(counts[fate]) : '' }}</td></tr></tbody></table>
        <table class="tally"><caption>Time</caption><thead><tr><th/><th>Spent</th><th>Meant</th></tr></thead>
          <tbody><tr v-for="(share, activity) in one.activities"><td>{{ titled(activity) }}</td>
            <td>{{ number(100 * share.actual) }}%</td><td>{{ number(100 * share.target) }}%</td></tr></tbody></table>
        <table class="tally"><caption>Skills</caption>
          <tbody><tr v-for="(skill, skillName) in one.skills"><td>{{ titled(skillName) }}</td><td>{{ skill.start }} → {{ skill.end }}</td></tr></tbody></table>
      </template>
    </div>
  </section>
</template>

<style scoped>
.summary button { padding-block: 0; }
.summary td button { border: 0; background: none; color: inherit; padding-inline: 0; text-decoration: underline; }
.summary td button[aria-pressed=true] { font-weight: 700; text-decoration: none; }
.summary .tally { margin-top: 10px; }
</style>
