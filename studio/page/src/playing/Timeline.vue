<script lang="ts">
// What one character did when, with a lane for each activity.
import { defineComponent, type PropType } from "vue";
import { colourOf } from "@/shared/colours";
import { clock } from "@/shared/wording";
import { type Day, type Problem } from "@/calls/playing";

const DAY = 86400, STEPS = [10, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 43200, DAY, 2 * DAY], MOST_MARKS = 8;

export default defineComponent({
  props: {
    day: { type: Object as PropType<Day | null> },
    seconds: { type: Number, required: true },
    time: { type: Number, required: true },
    problems: { type: Array as PropType<Problem[]>, required: true },
  },
  emits: ["seek", "death"],
  computed: {
    marks() {
      const step = STEPS.find((each) => this.seconds / each <= MOST_MARKS) ?? 7 * DAY;
      return Array.from({ length: Math.ceil(this.seconds / step - 0.3) }, (_, index) => index * step);
    },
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
    marked(seconds: number) {
      return this.seconds > DAY && seconds % DAY === 0 ? `day ${seconds / DAY + 1}` : clock(seconds).replace(this.seconds > 80 ? /:00$/ : "", "");
    },
    across(seconds: number) { return { left: `${100 * Math.min(seconds / this.seconds, 1)}%` }; },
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
      <div class="marks"><span v-for="each in marks" :style="across(each)">{{ marked(each) }}</span>
        <button v-for="each in day?.deaths" :style="across(each.at_s)" :aria-label="`Death at ${clock(each.at_s)}`" title="What led up to this death"
          @pointerdown.stop @click="$emit('death', each)">†</button></div>
    </div>
  </div>
</template>
