<script lang="ts">
// A simulated run's totals.
import { defineComponent, type PropType } from "vue";
import { type Run } from "@/calls/playing";

export default defineComponent({
  props: {
    run: { type: Object as PropType<Run>, required: true },
  },
  methods: { sum(key: "gold_earned" | "gold_spent" | "lines_said" | "deaths") { return this.run.characters.reduce((total, each) => total + each[key], 0); } },
});
</script>

<template>
  <div class="figures">
    <div><b>{{ number(sum('gold_earned')) }}</b><span class="quiet">gold earned</span></div>
    <div><b>{{ number(sum('gold_spent')) }}</b><span class="quiet">gold spent</span></div>
    <div><b>{{ number(sum('lines_said')) }}</b><span class="quiet">lines said</span></div>
    <div><b>{{ sum('deaths') }}</b><span class="quiet">deaths</span></div>
    <div :class="{ bad: run.problems.length }"><b>{{ run.problems.length }}</b><span class="quiet">problems</span></div>
  </div>
</template>
