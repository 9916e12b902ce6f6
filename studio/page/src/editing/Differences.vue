<script lang="ts">
// The lines that a change takes out of each file, and those that it puts in.
import { defineComponent, type PropType } from "vue";
import { type Difference } from "@/calls/keeping";

export default defineComponent({
  props: { files: { type: Array as PropType<Difference[]>, required: true }, foldsWhole: { type: Boolean } },
});
</script>

<template>
  <div v-for="each in files" :key="each.file">
    <div class="row wraps"><b>{{ each.file }}</b><span v-if="each.was !== each.is" class="tag">{{ each.is ? 'new' : 'gone' }}</span><slot :of="each"/></div>
    <pre v-if="each.was === each.is || !foldsWhole"><div v-for="line in each.lines" :class="{ '+': 'added', '-': 'taken' }[line[0]]">{{ line }}</div></pre>
  </div>
</template>

<style scoped>
pre { margin: 4px 0; padding: 4px; max-height: 18em; overflow: auto; white-space: pre-wrap; font-size: 12px; background: var(--paper); }
.added { background: var(--good); }
.taken { background: var(--bad-wash); }
</style>
