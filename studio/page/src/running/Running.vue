<script setup lang="ts">
// The runs: starting and ending them, their characters, their alerts and their earnings.
import { computed, ref, shallowRef } from "vue";
import { call } from "@/calls";
import type { Board, Launch } from "@/calls/running";
import Characters from "./Characters.vue";
import Launched from "./Launched.vue";
import { usePolling } from "./polling";
import { rowsOf, timeOf } from "./rows";
import RunCard from "./RunCard.vue";
import StartRun from "./StartRun.vue";
import Takings from "./Takings.vue";

// A run makes no more than 500 rows a second, so there is no use in asking sooner.
const REFRESH_MS = 1000, MS_A_ROW = 2.5, MOST_LINES = 300, READ_UNTIL = "alerts read until";
const TABS = ["Characters", "Map", "Alerts", "Said to them", "Earnings"];
const { query } = defineProps<{ query: Record<string, string> }>();
const runs = shallowRef<Board[]>([]), launches = shallowRef<Launch[] | null>(null);
const tab = ref(TABS[0]), isStarting = ref("start" in query), readUntil = ref(Number(sessionStorage.getItem(READ_UNTIL))), retried = ref("");

const rows = computed(() => rowsOf(runs.value));
const trouble = usePolling(async () => {
  const now = await call("running");
  runs.value = now.runs;
  launches.value = now.launches;
}, () => Math.max(REFRESH_MS, MS_A_ROW * rows.value.length));

const notPlaying = computed(() => (launches.value ?? []).filter((each) => each.kind === "run" && !runs.value.some((run) => run.id === each.id)));
const newestFirst = <Line extends { at_s: number }>(lines: Line[]) => lines.toSorted((one, other) => other.at_s - one.at_s).slice(0, MOST_LINES);
const alerts = computed(() => newestFirst(runs.value.flatMap((run) => run.alerts.map((each) => ({ ...each, who: each.character || run.name })))));
// A run's card says that its server is lost, for just as long as that is so.
const unread = computed(() => alerts.value.filter((each) => each.level !== "info" && each.event !== "server_lost" && each.at_s > readUntil.value));
const heard = computed(() => newestFirst(rows.value.flatMap((row) => row.heard.map((each) => ({ ...each, to: row.name })))));
const counts = computed((): Record<string, number> => ({ "Alerts": alerts.value.length, "Said to them": heard.value.length }));
const inProse = (message: string) => message.replace(/ anima why .*/, "");

function startAgain(launch: Launch) {
  retried.value = launch.title.split(" on ")[0];
  isStarting.value = true;
}

function closeTheForm() {
  isStarting.value = false;
  retried.value = "";
  if ("start" in query) location.replace(`${document.baseURI}#running`); // or loading the page again would open it
}

function show(name: string) {
  if (name === "Alerts" || tab.value === "Alerts") readUntil.value = alerts.value[0]?.at_s ?? 0;
  sessionStorage.setItem(READ_UNTIL, String(readUntil.value));
  tab.value = name;
}
</script>

<template>
  <header>
    <div class="row"><h1>Running</h1><span class="quiet">{{ number(rows.filter((each) => each.online).length) }} online</span></div>
    <div class="tabs"><button v-for="name in TABS" :aria-pressed="tab === name" @click="show(name)">
      {{ name }}<template v-if="counts[name]"> ({{ counts[name] }})</template></button></div>
    <button class="primary" @click="isStarting = true">Start a run…</button>
  </header>
  <start-run v-if="isStarting" :prefers-server="'start' in query" :who="retried" @close="closeTheForm"/>
  <p v-if="trouble" class="finding error" role="alert"><words :text="trouble"/></p>
  <div v-if="runs.length || notPlaying.length" class="runs">
    <run-card v-for="run in runs" :key="run.id" :run="run"/>
    <launched v-for="each in notPlaying" :key="each.id" :launch="each" @again="startAgain(each)"/>
  </div>
  <div v-if="unread.length && tab !== 'Alerts'" class="finding latest" role="alert">
    <span><small>{{ timeOf(unread[0].at_s) }}</small> <b>{{ unread[0].who }}:</b> <words :text="inProse(unread[0].message)"/></span>
    <button @click="show('Alerts')">{{ unread.length > 1 ? `See all ${unread.length}` : 'See it' }}</button></div>
  <characters v-if="rows.length" v-show="tab === 'Characters' || tab === 'Map'" :runs="runs" :rows="rows" :is-map-large="tab === 'Map'"/>
  <takings v-if="tab === 'Earnings'" :runs="runs"/>
  <div v-else-if="tab === 'Alerts'" class="card lines">
    <p v-for="each in alerts" :class="{ bad: each.level === 'error' }"><small>{{ timeOf(each.at_s) }}</small> <b>{{ each.who }}: </b>
      <words :text="each.message"/></p>
    <p v-if="!alerts.length" class="quiet">The runs that are playing have no alerts.</p>
  </div>
  <div v-else-if="tab === 'Said to them'" class="card lines">
    <p v-for="each in heard"><small>{{ timeOf(each.at_s) }}</small> <b>{{ each.name }} to {{ each.to }}:</b> {{ each.text }}</p>
    <p v-if="!heard.length" class="quiet">No player has spoken to them.</p>
  </div>
  <p v-else-if="launches && !rows.length" class="card quiet">Nobody is playing. Press <b>Start a run</b> to try a practice shard, or
    <a href="#server">connect to your own server</a>.</p>
</template>

<style>
.runs { display: grid; grid-template-columns: repeat(auto-fit, minmax(440px, 1fr)); gap: 8px; align-items: start; flex: none; max-height: 45%; overflow: auto; }
.card.run { padding-block: 6px; }
.card.run > .row > button, .latest button { padding-block: 2px; }
.card.run progress { width: 48px; }
.finding.latest { display: flex; gap: 8px; align-items: center; }
.latest > span { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.card.lines { overflow: auto; }
.everyone { flex: 1 1 0; }
form.stack label.tick { display: flex; gap: 6px; align-items: center; }
</style>
