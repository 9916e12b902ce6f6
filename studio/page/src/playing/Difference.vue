<script lang="ts">
// Whether two runs differ by more than luck.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { goTo } from "@/shared/links";
import { type Run, type Verdict } from "@/calls/playing";
import { settingsOf } from "@/playing/start";

const TRIES = 12;
const WORDS: Record<string, string> = {
  gain: "The run on the right does better.", loss: "The run on the right does worse.",
  "gain and loss": "The run on the right does better in some ways, and worse in others.",
  changed: "They differ, but neither is plainly better.", "within noise": "They differ by no more than luck.", "no change": "They play exactly alike.",
};
const MARKS: Record<string, string> = { gain: "better", loss: "worse", changed: "changed", noise: "may be luck" };

export default defineComponent({
  props: { before: { type: Object as PropType<Run>, required: true }, after: { type: Object as PropType<Run>, required: true } },
  data: () => ({ verdict: undefined as Verdict | null | undefined, isStarting: false, TRIES, WORDS, MARKS }),
  async mounted() { this.verdict = await call("verdict", { before: this.before.id, after: this.after.id }); },
  methods: {
    figure: (value: number) => value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 }),
    async playBoth() {
      this.isStarting = true;
      try {
        const settings = { ...settingsOf(this.after), tries: TRIES };
        const beside = await call("play", { ...settings, content_of: this.before.id });
        goTo("play", { run: await call("play", { ...settings, content_of: this.after.id }), beside, panel: "difference" });
      } finally {
        this.isStarting = false;
      }
    },
  },
});
</script>

<template>
  <div class="reasons">
    <div v-if="verdict">
      <p><b>{{ WORDS[verdict.verdict] }}</b> These are averages over {{ after.seeds.length }} seeds.</p>
      <table v-if="verdict.rows.length" class="tally">
        <thead><tr><th/><th>Left</th><th>Right</th><th>Likely change</th><th/></tr></thead>
        <tbody><tr v-for="row in verdict.rows.filter((each) => each.verdict !== 'same')" :class="{ bad: row.verdict === 'loss' }">
          <td>{{ spaced(row.label) }}</td><td>{{ figure(row.old) }}</td><td>{{ figure(row.new) }}</td>
          <td>{{ [...new Set([row.change.low, row.change.high].map(figure))].join(' to ') }}</td><td>{{ MARKS[row.verdict] }}</td></tr></tbody></table>
      <p v-for="each in verdict.new_problems" class="bad">New problem: <words :text="each"/></p>
    </div>
    <div v-else-if="verdict === undefined"><progress/></div>
    <div v-else-if="before.who !== after.who || after.characters.length > 1">Luck can be told from a real change only in two runs of one character.</div>
    <div v-else-if="before.scenario || after.scenario">To try a scenario with other luck, give it more Seeds and run it.</div>
    <div v-else><p>One run of each may differ by luck alone. To tell, Anima can play each {{ TRIES }} times, with the content that it had.
      That can take a few minutes.</p>
      <p><button :disabled="isStarting" @click="playBoth">Play both {{ TRIES }} times</button></p></div>
  </div>
</template>
