<script lang="ts">
// The linter's findings for the whole folder.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared } from "@/shared/state";
import Finding from "@/editing/Finding.vue";

export default defineComponent({
  components: { Finding },
  async mounted() {
    shared.findings = null;
    shared.findings = await call("lint");
  },
});
</script>

<template>
  <header><h1>Mistakes</h1></header>
  <p v-if="!shared.findings" role="status"><progress/> Checking…</p>
  <p v-else-if="!shared.findings.length">Anima finds no mistakes in your content.</p>
  <finding v-for="found in shared.findings" :found="found">
    <a :href="linkTo('edit', { file: found.file, line: found.line })">{{ found.file }}, line {{ found.line }}</a>
  </finding>
</template>
