<script lang="ts">
// A simulated run's totals.
import { defineComponent, type PropType } from "vue";
import { type Run } from "@/calls/playing";

export default defineComponent({
  props: { run: { type: Object as PropType<Run>, required: true } },
  emits: ["open"],
});
</script>

<template>
  <div class="figures">
    <div v-for="key in ['gold_earned', 'gold_spent', 'lines_said']"><b>{{ number(run.figures[key]) }}</b><span class="quiet">{{ spaced(key) }}</span></div>
    <div v-for="key in ['deaths', 'problems']" :class="{ bad: run.figures[key] }"><b>{{ number(run.figures[key]) }}</b>
      <a v-if="run.figures[key]" href="#" @click.prevent="$emit('open', key)">{{ key }}</a><span v-else class="quiet">{{ key }}</span></div>
  </div>
</template>
