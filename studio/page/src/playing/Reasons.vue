<script lang="ts">
// Why a character chose as it did at a moment.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { type Run, type Why } from "@/calls/playing";
import { timeOfDayAt } from "@/playing/start";

export default defineComponent({
  props: {
    run: { type: Object as PropType<Run>, required: true },
    character: { type: String, required: true },
    time: { type: Number, required: true },
  },
  data: () => ({ why: null as Why | null, isAsking: false, showsAll: false }),
  computed: {
    asked() { return JSON.stringify({ id: this.run.id, character: this.character, at_s: this.time }); },
    hour() {
      const character = this.run.characters.find((each) => each.name === this.character);
      return character && this.why && timeOfDayAt(character, this.why.at_s);
    },
    // Most rules wait for something rare, such as an attack. The job's own come first.
    rows() {
      const isOwn = (row: Why["rows"][number]) => row.won || row.words.startsWith("Ready") || !/(^|\/)rules\//.test(row.file);
      const rows = this.why?.rows ?? [];
      return [...rows.filter(isOwn), ...(this.showsAll ? rows.filter((row) => !isOwn(row)) : [])];
    },
  },
  watch: { asked: { handler: "ask", immediate: true } },
  methods: {
    async ask() {
      if (this.isAsking) return;
      this.isAsking = true;
      for (let answered; answered !== this.asked;) {
        answered = this.asked;
        this.why = await call("why", JSON.parse(answered)).catch((error) => ({ at_s: 0, headline: error.message, place: null, rows: [] }));
      }
      this.isAsking = false;
    },
  },
});
</script>

<template>
  <div class="reasons" v-if="why">
    <div class="headline"><slot/> At {{ clock(why.at_s) }}, {{ why.headline }}.
      <span v-if="hour" class="quiet">The time of day was {{ hour }}.</span></div>
    <div v-for="row in rows" :class="{ won: row.won }">
      <small>priority {{ row.priority }}</small>
      <a :href="linkTo('edit', { file: row.file, line: row.line, rule: row.rule })"><b>{{ titled(row.rule) }}</b></a>
      <p :title="row.condition"><words :text="row.words"/></p><p v-if="row.facts" class="quiet">At that moment, {{ row.facts }}.</p>
      <p v-if="row.won && why.place" class="place">At {{ clock(why.place.at_s) }}: <words :text="why.place.words"/></p>
    </div>
    <div v-if="rows.length < why.rows.length"><button @click="showsAll = true">And {{ why.rows.length - rows.length }} shared rules</button></div>
  </div>
</template>
