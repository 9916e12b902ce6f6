<script setup lang="ts">
// Each alert leads to its character and to the decision behind it, and stays until it is cleared.
import type { Line, Moment } from "./alerts";
import { clear } from "./cleared";
import { problemsKey, timeOf, type Row } from "./rows";

const MOST_LINES = 300;
const { alerts, rows } = defineProps<{ alerts: Line[]; rows: Row[] }>();
defineEmits<{ why: [moment: Moment]; show: [key: string] }>();
const clearAll = () => clear([...alerts.map((each) => each.key), ...rows.filter((each) => each.problems).map(problemsKey)]);
</script>

<template>
  <div class="card lines">
    <div v-if="alerts.length" class="row"><small>An alert stays until you clear it. Clearing all also clears the list's Problems.</small>
      <button class="last" @click="clearAll">Clear all</button></div>
    <p v-else class="quiet">There are no alerts. A run that could not start says why on its own card.</p>
    <div v-for="each in alerts.slice(0, MOST_LINES)" :key="each.key" class="row alert">
      <p :class="{ bad: each.level === 'error' }"><small>{{ timeOf(each.at_s) }}</small>{{ ' ' }}
        <a v-if="each.character && !each.hasEnded" href="#running" @click.prevent="$emit('show', `${each.run}/${each.character}`)"><b>{{ each.who }}</b></a>
        <b v-else>{{ each.who }}</b>: <words :text="each.message"/> <small v-if="each.hasEnded">Its run has ended.</small></p>
      <button v-if="each.moment" @click="$emit('why', each.moment)">Why?</button>
      <button class="remove" aria-label="Clear this alert" @click="clear([each.key])">✕</button>
    </div>
  </div>
</template>

<style scoped>
.alert { align-items: baseline; }
.alert p { flex: 1; margin-block: 4px; }
.alert button { padding-block: 1px; }
</style>
