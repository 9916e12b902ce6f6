<script lang="ts">
// Picks a name of some kind. Given `variables`, the kind is a type, and any expression of that type will do.
import { defineComponent, inject, markRaw, type PropType } from "vue";
import { call } from "@/calls";
import type { Value } from "@/calls/editing";
import type { Variables } from "@/calls/forms";
import { filesOf, shared } from "@/shared/state";
import { spaced } from "@/shared/wording";
import Picker from "@/shared/Picker.vue";
import { EDITOR } from "@/editing/use_editor";
import { nameFrom } from "@/editing/values";

let factsInWords: Promise<Record<string, string>> | undefined;

export default defineComponent({
  props: {
    kind: { type: String, required: true },
    value: { type: null as unknown as PropType<Value> },
    variables: { type: Object as PropType<Variables> },
    onEntered: { type: Function as PropType<(name: string) => unknown>, required: true },
    isOpen: { type: Boolean },
    keepsWords: { type: Boolean },  // what is not listed stays as it was typed
  },
  components: { Picker },
  setup: () => ({ editor: inject(EDITOR, null) }),
  data: () => ({ facts: {} as Record<string, string> }),
  async mounted() { if (this.variables) this.facts = markRaw(await (factsInWords ??= call("facts_in_words"))); },
  computed: {
    takesText() { return this.kind.split("|").includes("text"); },
    shown() {
      const written = String(this.value ?? "");
      if (Object.hasOwn(this.facts, written)) return this.facts[written];
      if (this.kind === "persona") return filesOf("persona").find((each) => each.id === written)?.name || spaced(written);
      if (/^[a-z]\w*(\.[a-z]\w*)?$/i.test(written)) return spaced(written).replace(".", ": ");
      return this.takesText ? written.replace(/^"([^"\\]*)"$|^'([^'\\]*)'$/, "$1$2") : written;
    },
  },
  methods: {
    async load() {
      // What one of these takes must be known by the time that it is picked.
      if (["procedure", "rules"].includes(this.kind)) shared.names = markRaw(await call("names"));
      return call("choices", { kind: this.kind, file: this.editor?.file, values: this.editor?.form?.values, variables: this.variables });
    },
    picked(words: string, isListed: boolean) {
      if (isListed || this.keepsWords || !words) return this.onEntered(words);
      if (this.takesText) return this.onEntered(/^[a-z_]\w*(\.[a-z_]\w*|\(.*\))$/.test(words) ? words : JSON.stringify(words));
      return this.onEntered(this.kind === "number" ? words : nameFrom(words));
    },
  },
});
</script>

<template>
  <picker :shown="shown" :load="load" :depends-on="JSON.stringify(variables)" :is-open="isOpen || takesText || ['number', 'thing', 'list'].includes(kind) || kind.includes('.')"
    :prefers-listed="['thing', 'list'].includes(kind)" @picked="picked"/>
</template>
