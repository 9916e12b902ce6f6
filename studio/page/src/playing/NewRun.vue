<script lang="ts">
// Who is to be played, for how long, from what hour, and how many times.
import { defineComponent, type PropType } from "vue";
import { filesOf } from "@/shared/state";
import { type Label } from "@/calls/playing";
import { lengthOf, startRun } from "@/playing/start";

export default defineComponent({
  props: { name: { type: String }, last: { type: Object as PropType<Label> } },
  data() {
    const ids = [...filesOf("persona"), ...filesOf("population")].map((each) => each.id);
    return { who: ids.find((id) => id === (this.name ?? this.last?.who)) ?? ids[0], hours: 1, tries: 1, seed: 1, hour: null as number | null, isStarting: false };
  },
  computed: {
    isCrowd() { return filesOf("population").some((each) => each.id === this.who); },
  },
  methods: {
    lengthOf,
    async start() {
      this.isStarting = true;
      try {
        await startRun(this.who, { hours: this.hours, seed: this.seed, start_hour: this.hour, tries: this.isCrowd ? 1 : this.tries });
      } finally {
        this.isStarting = false;
      }
    },
  },
});
</script>

<template>
  <form class="row wraps" @submit.prevent="start">
    <select v-model="who" aria-label="Who">
      <optgroup v-for="(kind, label) in { People: 'persona', Populations: 'population' }" :label="label">
        <option v-for="each in filesOf(kind)" :value="each.id">{{ each.name || titled(each.id) }}</option></optgroup></select>
    <select v-model="hours" aria-label="For how long">
      <option v-for="each in [0.25, 1, 2, 4, 24, 72, 168, 720]" :value="each">{{ lengthOf(each) }}</option></select>
    <select v-model="hour" aria-label="From what time of day">
      <option :value="null">from {{ isCrowd ? 'its busiest hour' : 'noon' }}</option>
      <option v-for="(_, each) in 24" :value="each">from {{ each }}:00</option></select>
    <select v-if="!isCrowd" v-model="tries" aria-label="How many times" title="Each time has different luck">
      <option v-for="each in [1, 3, 6, 12]" :value="each">{{ each > 1 ? `${each} times` : 'once' }}</option></select>
    <label title="Another seed gives other luck">Seed <input v-model.number="seed" type="number" min="0" max="1000000" required style="width: 5em"></label>
    <button class="primary" :disabled="isStarting">Simulate</button>
  </form>
</template>
