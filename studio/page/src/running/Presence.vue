<script setup lang="ts">
// A population's `presence`: a slider for each hour of the day.
import { reactive } from "vue";
import type { Path, Value } from "@/calls/editing";
import { useEditor } from "@/editing/use_editor";

const { value, path } = defineProps<{ value: Value[]; path: Path }>();
const editor = useEditor(), sliding = reactive<Record<number, number>>({});
const percentAt = (hour: number) => Math.round(sliding[hour] ?? (typeof value[hour] === "number" ? 100 * value[hour] : parseFloat(value[hour])));
const timeAt = (hour: number) => `${String(hour).padStart(2, "0")}:00`;

async function slide(hour: number, percent: string) {
  await editor.edit("set", [...path, hour], `${percent}%`);
  delete sliding[hour];
}
</script>

<template>
  <small>By {{ editor.form?.values?.clock === 'game' ? "the game's clock" : `the time zone ${editor.form?.values?.time_zone ?? 'UTC'}` }}.</small>
  <div class="hours">
    <label v-for="(_, hour) in value" class="row"><span>{{ timeAt(hour) }}</span>
      <input type="range" :value="percentAt(hour)" :aria-label="`Online from ${timeAt(hour)}`" @input="sliding[hour] = Number(textOf($event))"
        @change="slide(hour, textOf($event))"><output>{{ percentAt(hour) }}%</output></label>
  </div>
</template>

<style scoped>
.hours { display: grid; grid: repeat(12, auto) / auto-flow 1fr; gap: 0 24px; font-variant-numeric: tabular-nums; }
.hours label { padding: 0; font-weight: normal; }
.hours input { flex: 1; min-width: 0; padding: 0; }
</style>
