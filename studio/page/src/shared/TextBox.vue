<script lang="ts">
// A box for a value that is kept elsewhere. From the first key until `@entered` has finished, the text is the box's own,
// and no answer or redraw can change it. It is entered by Enter, by leaving the box, and by `enterAll`.
import { defineComponent, type PropType } from "vue";
import { complain } from "@/shared/notices";
import { beingTyped } from "@/shared/typing";

const LONG = 70;

export default defineComponent({
  // `onEntered` is a prop and no event, so that it can be waited for. A box that `grows` gives a long text several lines.
  props: {
    value: { type: null as unknown as PropType<unknown> },
    onEntered: { type: Function as PropType<(text: string) => unknown>, required: true },
    grows: { type: Boolean },
  },
  data: () => ({ typed: null as string | null, entering: 0, tagInUse: null as string | null }),
  computed: {
    text() { return this.typed ?? String(this.value ?? ""); },
    tag() { return this.tagInUse ?? (this.text.includes("\n") || (this.grows && this.text.length > LONG) ? "textarea" : "input"); },
  },
  watch: {
    // What was selected, so as to be typed over, stays so if an answer changes it before the first key.
    async value() {
      const box = this.$el as HTMLInputElement;
      if (this.typed !== null || document.activeElement !== box || box.selectionStart || box.selectionEnd !== box.value.length) return;
      await this.$nextTick();
      box.select();
    },
  },
  beforeUnmount() { this.enter(); },
  methods: {
    type(text: string) {
      this.typed = text;
      beingTyped.add(this.enter);
    },
    async enter() {
      if (!beingTyped.delete(this.enter)) return;
      this.entering++;
      try {
        await this.onEntered(this.text);
      } catch (error) {
        complain(error);
      }
      if (!--this.entering && !beingTyped.has(this.enter)) this.typed = null;
    },
    // The element stays as it is until the focus has gone elsewhere in the page, and not just to another window.
    leave() {
      this.enter();
      if (document.activeElement !== this.$el) this.tagInUse = null;
    },
  },
});
</script>

<template>
  <component :is="tag" :value="text" autocomplete="off" spellcheck="false"
    @focus="tagInUse = tag" @input="type(textOf($event))" @change="enter" @blur="leave"/>
</template>
