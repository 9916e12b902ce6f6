<script lang="ts">
// A line that is said. After a `{`, it lists what can be filled in there.
import { defineComponent, markRaw, useId, type PropType } from "vue";
import { call } from "@/calls";
import type { Choice, Variables } from "@/calls/forms";
import { matching } from "@/shared/matching";
import { spaced } from "@/shared/wording";
import TextBox from "@/shared/TextBox.vue";
import { useEditor } from "@/editing/use_editor";

const OPEN = /(?<!\\)\{([^{}]*)$/, SHOWN = 60;
const LIKELY = ["event.name", "me.name", "time.hour", "time.weekday"];

export default defineComponent({
  props: {
    variables: { type: Object as PropType<Variables>, required: true },
    onEntered: { type: Function as PropType<(line: string) => unknown>, required: true },
  },
  inheritAttrs: false,
  setup: () => ({ editor: useEditor(), listId: useId() }),
  data: () => ({ choices: [] as Choice[], words: null as string | null, active: 0 }),
  computed: {
    rows() { return this.words === null ? [] : matching(this.choices, this.words).slice(0, SHOWN); },
  },
  methods: {
    async load() {
      const { variables, editor } = this, found = await call("choices", { kind: "text|number", file: editor.file, values: editor.form?.values, variables });
      const people = Object.keys(variables).filter((name) => variables[name] === "thing" && name !== "myself");
      const rank = ({ id }: Choice) => (id in variables ? -1 : [...LIKELY, id].indexOf(id));
      this.choices = markRaw([...people.map((name) => ({ id: `${name}.name`, label: `the name of ${spaced(name)}` })), ...found.sort((one, other) => rank(one) - rank(other))]);
    },
    async look({ target }: Event) {
      const { value, selectionStart } = target as HTMLInputElement, wasShut = this.words === null;
      [this.words, this.active] = [OPEN.exec(value.slice(0, selectionStart ?? 0))?.[1] ?? null, 0];
      if (wasShut && this.words !== null) await this.load();
    },
    async choose({ id }: Choice) {
      const box = this.$refs.box as InstanceType<typeof TextBox>, input = box.$el as HTMLInputElement, at = input.selectionStart ?? 0;
      const start = input.value.slice(0, at).replace(OPEN, `{${id}}`);
      box.type(start + input.value.slice(at).replace(/^[\w.]*\}/, ""));
      this.words = null;
      await this.$nextTick();
      input.setSelectionRange(start.length, start.length);
    },
    onKey(event: KeyboardEvent) {
      const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
      if (event.key === "Escape") this.words = null;
      if (by === undefined || !this.rows.length) return;
      event.preventDefault();
      this.active = Math.max(0, Math.min(this.active + by, this.rows.length - 1));
      if (by) document.getElementById(`${this.listId}-${this.active}`)?.scrollIntoView({ block: "nearest" });
      else return this.choose(this.rows[this.active]);
    },
  },
});
</script>

<template>
  <span class="picker speech">
    <text-box ref="box" v-bind="$attrs" @entered="onEntered" placeholder="the words" title="Type { to put in a name, the hour or the like"
      :aria-activedescendant="rows.length ? `${listId}-${active}` : undefined" @input="look" @keydown="onKey" @blur="words = null"/>
    <div v-if="rows.length" role="listbox" tabindex="-1" @mousedown.prevent>
      <div v-for="(row, index) in rows" :id="`${listId}-${index}`" role="option" :aria-selected="index === active" :title="row.hint" @click="choose(row)">
        {{ row.label }} <small>{{ briefly(row.hint) }}</small></div>
    </div>
  </span>
</template>
