<script setup lang="ts">
// The rows that pass the filter. Only those in view are drawn, so a thousand cost no more than thirty.
import { computed, ref } from "vue";
import { COLUMNS, sorting, type Column, type Row } from "./rows";

const ROW_PX = 28, DRAWN = 60;
const MOST_FIRST = new Set(["gold", "gold_an_hour", "problems"]);
const { rows, chosen } = defineProps<{ rows: Row[]; chosen: Set<string> }>();
defineEmits<{ toggle: [row: Row]; pick: [row: Row]; all: [isWanted: boolean] }>();
const scrolled = ref(0);

const sorted = computed(() => {
  const key = sorting.by;
  return rows.toSorted((one, other) => sorting.direction * (Number(one[key] > other[key]) - Number(one[key] < other[key])));
});
const first = computed(() => Math.max(Math.min(Math.floor(scrolled.value / ROW_PX) - 5, rows.length - DRAWN), 0));
const ticked = computed(() => rows.filter((each) => chosen.has(each.key)).length);

function sort(key: Column) {
  sorting.direction = key === sorting.by ? -sorting.direction : MOST_FIRST.has(key) ? -1 : 1;
  sorting.by = key;
}
</script>

<template>
  <div class="card table characters" @scroll="scrolled = ($event.target as HTMLElement).scrollTop">
    <table :aria-rowcount="rows.length + 1">
      <thead><tr><th class="box"><input type="checkbox" aria-label="Choose all that are listed" :checked="ticked > 0 && ticked === rows.length"
          :indeterminate="ticked > 0 && ticked < rows.length" @change="$emit('all', isTicked($event))"></th>
        <th v-for="(label, key) in COLUMNS" :class="key" :aria-sort="key !== sorting.by ? undefined : sorting.direction > 0 ? 'ascending' : 'descending'">
          <button :title="key === 'gold_an_hour' ? 'Earned less spent, in an hour. In its first hour: so far' : undefined" @click="sort(key)">{{ label }}</button></th></tr></thead>
      <tbody :style="{ '--above': `${first * ROW_PX}px`, '--below': `${Math.max(rows.length - first - DRAWN, 0) * ROW_PX}px` }">
        <tr v-for="each in sorted.slice(first, first + DRAWN)" :key="each.key" :class="{ quiet: !each.online, chosen: chosen.has(each.key) }"
          :style="{ height: `${ROW_PX}px` }" @click="$emit('pick', each)">
          <td @click.stop><input type="checkbox" :checked="chosen.has(each.key)" :aria-label="'Choose ' + each.name" @change="$emit('toggle', each)"></td>
          <td :title="each.lastHeard"><i class="dot" :style="{ background: colourOf(each.job) }"/>{{ each.name }}{{ each.lastHeard && ' “…”' }}</td>
          <td :title="spaced(each.job)">{{ spaced(each.job) }}</td>
          <td :colspan="each.online ? 1 : 3" :title="`${each.activity}\n${each.online ? each.why.replaceAll('`', '') : ''}`.trim()"><span>{{ each.activity }}</span></td>
          <template v-if="each.online"><td :title="`${each.where} (${each.at.join(', ')})`"><span>{{ each.where }}</span></td>
            <td><meter :value="each.health" low="0.4" high="0.7" optimum="1" :title="each.hits.join(' of ')"/></td></template>
          <!-- One who has not logged in yet has not seen its gold. -->
          <td>{{ each.hits[1] ? number(each.gold) : '' }}</td><td>{{ each.hits[1] ? number(each.gold_an_hour) : '' }}</td>
          <td :class="{ bad: each.problems }" :title="each.problem">{{ each.problems || '' }}</td>
          <td :title="each.login"><span>{{ each.login }}</span></td>
        </tr>
      </tbody>
    </table>
    <p v-if="!rows.length" class="quiet">Nobody fits the filter.</p>
  </div>
</template>

<style scoped>
.characters { overflow-anchor: none; }
.characters table { table-layout: fixed; min-width: 790px; }
.characters td { padding-block: 0; }
tbody::before, tbody::after { content: ""; display: table-row; height: var(--above); }
tbody::after { height: var(--below); }
.characters :is(th, td:first-child) { text-overflow: clip; }
/* Two lines fit in a row. */
.characters td > span { display: block; max-height: 26px; overflow: hidden; font-size: 12px; line-height: 13px; white-space: normal; }
tbody tr { cursor: pointer; }
tr.chosen { background: #26221c12; }
th.box { width: 28px; }
th.health, th.gold { width: 60px; }
th.gold_an_hour { width: 68px; }
th.problems { width: 80px; }
th.login { width: 122px; }
th.name { width: 90px; }
th.job { width: 84px; }
</style>
