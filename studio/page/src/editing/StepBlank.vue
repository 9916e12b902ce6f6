<script lang="ts">
// One blank of a step, as the kind of box that its verb declares. `verb_spec.py` lists the kinds.
import { defineComponent, type PropType } from "vue";
import type { Value } from "@/calls/editing";
import type { Variables } from "@/calls/forms";
import { durationFrom } from "@/editing/times";
import { nameFrom } from "@/editing/values";
import { focusOn } from "@/editing/focusing";
import NamePicker from "@/editing/NamePicker.vue";
import SpeechBox from "@/editing/SpeechBox.vue";

const EXAMPLES: Record<string, string> = { amount: "a number", duration: "5s or 2m" };

export default defineComponent({
  props: {
    kind: { type: String, required: true },
    name: { type: String, required: true },
    value: { type: null as unknown as PropType<Value> },
    label: { type: String, required: true },
    variables: { type: Object as PropType<Variables>, required: true },
    takes: { type: Object as PropType<Variables> },
    onEntered: { type: Function as PropType<(value: Value) => unknown>, required: true },
  },
  components: { NamePicker, SpeechBox },
  setup: () => ({ EXAMPLES, durationFrom, nameFrom }),
  computed: {
    box() { return { "aria-label": `${this.label} ${this.name}`, placeholder: EXAMPLES[this.kind] ?? this.name }; },
  },
  methods: {
    // A line that is emptied goes, unless it is the only one.
    say(index: number, line: string) {
      const lines = (this.value as string[]).map((each, at) => (at === index ? line : each));
      return this.onEntered(line || lines.length === 1 ? lines : lines.filter((_, at) => at !== index));
    },
    addLine({ target }: Event) {
      const lines = this.value as string[], empty = lines.indexOf(""), written = empty < 0 && this.onEntered([...lines, ""]);
      return Promise.all([written, focusOn((target as Element).parentElement!, `${this.label} ${this.name} ${1 + (empty < 0 ? lines.length : empty)}`)]);
    },
  },
});
</script>

<template>
  <template v-if="kind === 'speech'">
    <template v-for="(line, index) in (value as string[])" :key="index">
      <b v-if="index">or</b>
      <speech-box :value="line" :variables="variables" :aria-label="`${label} ${name} ${index + 1}`" @entered="say(index, $event)"/>
      <button v-if="value.length > 1" class="remove" title="Leave these words out" :aria-label="`Remove words ${index + 1} of ${label}`" @click="say(index, '')">✕</button>
    </template>
    <button class="adder" title="Other words, of which it picks one" :aria-label="'Add other words to ' + label" @click="addLine">+ or</button>
  </template>
  <template v-else-if="kind === 'arguments'">
    <template v-for="(each, key) in (value as Variables)" :key="key">{{ spaced(key) }}
      <step-blank :kind="takes?.[key] ?? 'number'" :name="key" :value="each" :label="label" :variables="variables" @entered="onEntered({ ...value, [key]: $event })"/>
    </template>
  </template>
  <condition-sentences v-else-if="kind === 'condition'" class="whole" :text="String(value ?? '')" :label="`${label} ${name}`" :variables="variables" @changed="onEntered"/>
  <text-box v-else-if="kind === 'pattern'" class="speech" v-bind="box" placeholder="durability {now} / {most}" :value="value" @entered="onEntered"/>
  <text-box v-else-if="kind === 'word' || kind.startsWith('new ')" v-bind="box" :value="spaced(value)" @entered="onEntered(nameFrom($event))"/>
  <name-picker v-else-if="kind === 'memory' || kind === 'procedure'" v-bind="box" :kind="kind" :value="value" @entered="onEntered"/>
  <name-picker v-else v-bind="box" :kind="kind in EXAMPLES ? 'number' : kind" :value="value" :variables="variables"
    @entered="onEntered(kind === 'duration' ? durationFrom($event) : $event)"/>
</template>
