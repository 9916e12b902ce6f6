<script lang="ts">
// What led up to each of a character's deaths.
import { defineComponent, type PropType } from "vue";
import { type Death } from "@/calls/playing";

export default defineComponent({
  props: {
    character: { type: String, required: true },
    deaths: { type: Array as PropType<Death[]>, required: true },
    time: { type: Number, required: true },
  },
  emits: ["seek"],
  computed: {
    // The one that was asked for comes first.
    nearestFirst() { return this.deaths.toSorted((one, other) => Math.abs(one.at_s - this.time) - Math.abs(other.at_s - this.time)); },
  },
  methods: {
    // From when it was last at its best.
    fall({ health }: Death) {
      const best = Math.max(...health.map(([, percent]) => percent));
      return health.slice(health.findLastIndex(([, percent]) => percent === best));
    },
    line(death: Death) {
      const fall = this.fall(death), [[from]] = fall;
      return fall.map(([at, percent]) => `${100 * (at - from) / Math.max(death.at_s - from, 1)},${100 - percent}`).join(" ");
    },
  },
});
</script>

<template>
  <div class="reasons">
    <div v-if="!deaths.length">{{ character }} did not die.</div>
    <div v-for="death in nearestFirst" :key="death.at_s" class="death">
      <p><b>{{ character }} died at {{ clock(death.at_s) }}.</b> {{ death.was_poisoned ? 'It had been poisoned.' : '' }}</p>
      <p v-if="death.attackers.length">Attacked by
        <button v-for="[at, name] in death.attackers" @click="$emit('seek', at)">{{ name }}, at {{ clock(at) }}</button></p>
      <p v-else>Nobody was seen to attack in the last three minutes.</p>
      <template v-if="fall(death).length > 1">
        <p>Its health fell from {{ fall(death)[0][1] }}% in {{ Math.ceil(death.at_s - fall(death)[0][0]) }} seconds:</p>
        <svg class="health" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><polyline :points="line(death)"/></svg></template>
      <p>Its last decisions. Press one to see why.</p>
      <p><button v-for="[at, rule] in death.choices" @click="$emit('seek', at)">{{ clock(at) }} {{ spaced(rule) }}</button></p>
    </div>
  </div>
</template>
