<script lang="ts">
// The rules that a job has from its trade and its rule files, each of which it can change or switch off.
import { defineComponent } from "vue";
import { call } from "@/calls";
import type { Path, Values } from "@/calls/editing";
import { notify } from "@/shared/notices";
import { shared } from "@/shared/state";
import { titled } from "@/shared/wording";
import { pointOut } from "@/editing/seeking";
import { useEditor } from "@/editing/use_editor";

export default defineComponent({
  props: { job: { type: String, required: true } },
  setup: () => ({ editor: useEditor() }),
  data: () => ({ rules: {} as Values, isShown: false, wanted: "" }),
  mounted() { this.$watch(() => this.editor.sought, this.answer, { immediate: true }); },
  computed: {
    checked() { return this.isShown && shared.findings; },
    names() {
      const own = this.editor.form?.values?.rules ?? {};
      return Object.keys(this.rules).filter((name) => !(name in own)).sort((one, other) => this.rules[one].priority - this.rules[other].priority);
    },
  },
  watch: {
    async checked() {
      this.rules = await call("borrowed_rules", { job: this.job });
      await this.$nextTick();
      if (this.wanted) pointOut(document.getElementById(`borrowed-${this.wanted}`));
      this.wanted = "";
    },
  },
  methods: {
    answer(sought: Path | null) {
      if (sought?.[0] !== "rules" || sought.length !== 2 || this.editor.form?.values?.rules?.[sought[1]]) return;
      this.wanted = String(sought[1]);
      this.$el.open = true;
    },
    async change(name: string) {
      await this.editor.edit("set", ["rules", name], { ...this.rules[name], replaces: true });
      if (!this.editor.form?.values?.rules?.[name]) return;
      this.editor.sought = ["rules", name];
      notify(`“${titled(name)}” is now among this job's own rules. Remove it there to go back to the original.`);
    },
    async switchOff(name: string) {
      await this.editor.edit("set", ["rules", name], "off");
      if (this.editor.form?.values?.rules?.[name]) notify(`“${titled(name)}” is switched off. Remove it from this job's own rules to switch it on again.`);
    },
  },
});
</script>

<template>
  <details class="borrowed" @toggle="isShown = true">
    <summary>Rules that come with its trade and with what it uses</summary>
    <div v-for="name in names" :id="'borrowed-' + name" :key="name" class="rule"><div class="row">
      <span class="priority">{{ rules[name].priority }}</span>
      <div class="summary"><b>{{ titled(name) }}</b><small :title="rules[name].about">{{ rules[name].about ?? titled(rules[name].do ?? '') }}</small></div>
      <button :aria-label="'Change ' + name" @click="change(name)">Change</button>
      <button :aria-label="'Switch off ' + name" @click="switchOff(name)">Switch off</button>
    </div></div>
  </details>
</template>
