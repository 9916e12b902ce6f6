<script lang="ts">
// The linter's findings for the whole folder.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared } from "@/shared/state";
import { type Found } from "@/calls/content";
import Finding from "@/editing/Finding.vue";
import { filesChanged, notifyUndoable } from "@/editing/undoing";

export default defineComponent({
  components: { Finding },
  async mounted() {
    shared.findings = null;
    shared.findings = await call("lint");
  },
  methods: {
    async mend({ file, fix }: Found) {
      if (!fix) return;
      notifyUndoable(`${file} is mended and saved.`, (await call("save", { file, text: fix.text, stamp: fix.stamp })).change);
      shared.findings = null;
      await filesChanged();
    },
  },
});
</script>

<template>
  <header><h1>Mistakes</h1></header>
  <p v-if="!shared.findings" role="status"><progress/> Checking…</p>
  <p v-else-if="!shared.findings.length">Anima finds no mistakes in your content.</p>
  <finding v-for="found in shared.findings" :found="found">
    <button v-if="found.fix" class="primary" @click="mend(found)">{{ found.fix.label }}</button>
    <a :href="linkTo('edit', { file: found.file, line: found.line, column: found.column })">{{ found.file }}, line {{ found.line }}</a>
  </finding>
</template>
