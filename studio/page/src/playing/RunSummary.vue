<script lang="ts">
// The tables of a run: by day, by seed, and what one character did with its time, goods and skills.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { goTo } from "@/shared/links";
import { type Character, type Run } from "@/calls/playing";
import { settingsOf } from "@/playing/start";

export default defineComponent({
  props: { run: { type: Object as PropType<Run>, required: true }, character: { type: Object as PropType<Character>, required: true } },
  data: () => ({ FIGURES: ["gold_earned", "gold_spent", "deaths", "problems"] as const }),
  computed: {
    personas() { return [...new Set(this.run.characters.map((each) => each.persona))]; },
    fates() {
      const goods = Object.values(this.character.goods);
      return Object.keys(goods[0] ?? {}).filter((fate) => goods.some((each) => each[fate]));
    },
  },
  methods: {
    total: (values: number[]) => values.reduce((sum, each) => sum + each, 0),
    async watch(seed: number) { goTo("play", { run: await call("play", { ...settingsOf(this.run), seed, tries: 1, content_of: this.run.id }) }); },
  },
});
</script>

<template>
  <div class="reasons"><div>
    <table v-if="run.days.length" class="tally"><caption>Day by day</caption>
      <thead><tr><th>Day</th><th v-for="key in FIGURES">{{ titled(key) }}</th></tr></thead>
      <tbody><tr v-for="day in run.days"><td>{{ day.day }}{{ day.whole ? '' : ' (part)' }}</td>
        <td v-for="key in FIGURES">{{ number(total(Object.values(day[key]))) }}</td></tr></tbody></table>
    <table v-if="run.days.length && personas.length > 1" class="tally"><caption>Gold earned each day, by persona</caption>
      <thead><tr><th/><th v-for="day in run.days">{{ day.day }}</th></tr></thead>
      <tbody><tr v-for="id in personas"><td>{{ titled(id) }}</td><td v-for="day in run.days">{{ number(day.gold_earned[id]) }}</td></tr></tbody></table>
    <table v-if="run.seeds.length" class="tally"><caption>With different luck</caption>
      <thead><tr><th>Seed</th><th v-for="key in FIGURES">{{ titled(key) }}</th><th/></tr></thead>
      <tbody><tr v-for="each in run.seeds"><td>{{ each.seed }}</td><td v-for="key in FIGURES">{{ number(each[key]) }}</td>
        <td><span v-if="each.seed === run.seed" class="quiet">shown here</span><button v-else @click="watch(each.seed)">Play this one</button></td></tr>
        <tr><th>Average</th><th v-for="key in FIGURES">{{ (total(run.seeds.map((each) => each[key])) / run.seeds.length).toLocaleString('en', { maximumFractionDigits: 1 }) }}</th></tr></tbody></table>
    <table class="tally"><caption>{{ character.name }}'s time</caption>
      <thead><tr><th/><th>Spent</th><th>Meant</th></tr></thead>
      <tbody><tr v-for="(share, name) in character.activities"><td>{{ titled(name) }}</td>
        <td>{{ number(100 * share.actual) }}%</td><td>{{ number(100 * share.target) }}%</td></tr></tbody></table>
    <table v-if="fates.length" class="tally"><caption>Goods</caption>
      <thead><tr><th/><th v-for="fate in fates">{{ titled(fate) }}</th></tr></thead>
      <tbody><tr v-for="(counts, item) in character.goods"><td>{{ titled(item) }}</td><td v-for="fate in fates">{{ number(counts[fate]) }}</td></tr></tbody></table>
    <table class="tally"><caption>Skills</caption>
      <tbody><tr v-for="(skill, name) in character.skills"><td>{{ titled(name) }}</td><td>{{ skill.start }} → {{ skill.end }}</td></tr></tbody></table>
  </div></div>
</template>
