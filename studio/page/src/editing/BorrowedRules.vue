<script lang="ts">
// The rules that a job has from its trade and its rule files, each of which it can change or switch off.
import { defineComponent } from "vue";
import { call } from "@/calls";
import type { Values } from "@/calls/editing";
import { shared } from "@/shared/state";
import { useEditor } from "@/editing/use_editor";

export default defineComponent({
  props: { job: { type: String, required: true } },
  setup: () => ({ editor: useEditor() }),
  data: () => ({ rules: {} as Values, isShown: false }),
  computed: {
    checked() { return this.isShown && shared.findings; },
    names() {
      const own = this.editor.form?.values?.rules ?? {};
      return Object.keys(this.rules).filter((name) => !(name in own)).sort((one, other) => this.rules[one].priority - this.rules[other].priority);
    },
  },
  watch: { async checked() { this.rules = await call("borrowed_rules", { job: this.job }); } },
});
</script>

<template>
  <details class="borrowed" @toggle="isShown = true">
    <summary>Rules that come with its trade and with what it uses</summary>
    <div v-for="name in names" :key="name" class="rule"><div class="row">
      <span class="priority">{{ rules[name].priority }}</span>
      <div class="summary"><b>{{ titled(name) }}</b><small :title="rules[name].about">{{ rules[name].about ?? titled(rules[name].do ?? '') }}</small></div>
      <button :aria-label="'Change ' + name" @click="editor.edit('set', ['rules', name], { ...rules[name], replaces: true })">Change</button>
      <button :aria-label="'Switch off ' + name" @click="editor.edit('set', ['rules', name], 'off')">Switch off</button>
    </div></div>
  </details>
</template>
