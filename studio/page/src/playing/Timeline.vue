<script lang="ts">
// What one character did when, with a lane for each activity.
import { defineComponent, type PropType } from "vue";
import { colourOf } from "@/shared/colours";
import { type Day, type Problem } from "@/calls/playing";

export default defineComponent({
  props: {
    day: { type: Object as PropType<Day | null> },
    seconds: { type: Number, required: true },
    time: { type: Number, required: true },
    problems: { type: Array as PropType<Problem[]>, required: true },
  },
  emits: ["seek"],
  computed: {
    lanes() {
      const lanes = new Map<string, string>(), spans = this.day?.spans ?? [];
      spans.forEach(([from, activity], index) => {
        const to = spans[index + 1]?.[0] ?? this.seconds;
        lanes.set(activity, `${lanes.get(activity) ?? ""}M${from} 0H${to}V1H${from}z`);
      });
      return [...lanes].sort().map(([activity, shape]) => ({ activity, shape, colour: colourOf(activity) }));
    },
  },
  methods: {
    across(seconds: number) { return { left: `${100 * seconds / this.seconds}%` }; },
    drag(event: PointerEvent) {
      const lanes = event.currentTarget as HTMLElement;
      if (event.type === "pointerdown") lanes.setPointerCapture(event.pointerId);
      const box = lanes.getBoundingClientRect();
      if (event.buttons) this.$emit("seek", Math.round(this.seconds * Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1)));
    },
  },
});
</script>

<template>
  <div class="timeline">
    <div><small v-for="lane in lanes">{{ spaced(lane.activity) }}</small></div>
    <div class="lanes" @pointerdown="drag" @pointermove="drag">
      <svg v-for="lane in lanes" :viewBox="'0 0 ' + seconds + ' 1'" preserveAspectRatio="none"><path :d="lane.shape" :fill="lane.colour"/></svg>
      <i v-for="each in problems" class="trouble" :style="across(each.at_s)"/><i :style="across(time)"/>
    </div>
  </div>
</template>
