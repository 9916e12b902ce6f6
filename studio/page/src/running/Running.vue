<script setup lang="ts">
// The runs: starting and ending them, their characters, their alerts, earnings and summaries.
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { call } from "@/calls";
import { connection } from "@/calls/connection";
import type { Board, Launch, Request } from "@/calls/running";
import { alertsOf, type Moment } from "./alerts";
import Alerts from "./Alerts.vue";
import AskWhy from "./AskWhy.vue";
import BringBack from "./BringBack.vue";
import Characters from "./Characters.vue";
import { isCleared } from "./cleared";
import Launched from "./Launched.vue";
import { inPageWords } from "./page_words";
import { usePolling } from "./polling";
import { rowsOf, timeOf } from "./rows";
import RunCard from "./RunCard.vue";
import StartRun from "./StartRun.vue";
import Summaries from "./Summaries.vue";
import Takings from "./Takings.vue";

// A run makes no more than 500 rows a second, so there is no use in asking sooner.
const REFRESH_MS = 1000, MS_A_ROW = 2.5, MOST_LINES = 300, READ_UNTIL = "alerts read until";
const TABS = ["Characters", "Map", "Alerts", "Said to them", "Earnings", "Summaries"];
const { query } = defineProps<{ query: Record<string, string> }>();
const runs = shallowRef<Board[]>([]), launches = shallowRef<Launch[] | null>(null);
const tab = ref(TABS[0]), isStarting = ref("start" in query), readUntil = ref(Number(sessionStorage.getItem(READ_UNTIL)));
const retried = shallowRef<Request | null>(query.who ? { name: query.who, is_practice: false, wishes: { account: query.account ?? "" } } : null);
const asked = shallowRef<Moment | null>(null), summarised = ref(""), everyone = useTemplateRef("everyone");

const rows = computed(() => rowsOf(runs.value));
const trouble = usePolling(async () => {
  const now = await call("running");
  runs.value = now.runs;
  launches.value = now.launches;
}, () => Math.max(REFRESH_MS, MS_A_ROW * rows.value.length));

const notPlaying = computed(() => (launches.value ?? []).filter((each) => each.kind === "run" && !runs.value.some((run) => run.id === each.id)));
// An earlier run of the same characters is left to the summaries.
const cards = computed(() => notPlaying.value.filter((each) => !isCleared(each.id) && !each.is_dismissed
  && each === launches.value?.findLast((other) => other.title === each.title)));
const cutOff = computed(() => cards.value.filter((each) => each.cut_off_s));
const visit = computed(() => launches.value?.find((each) => each.is_alive && each.kind === "doctor"));
const newestFirst = <Line extends { at_s: number }>(lines: Line[]) => lines.toSorted((one, other) => other.at_s - one.at_s);
const alerts = computed(() => newestFirst(alertsOf(runs.value, notPlaying.value, launches.value ?? [])));
// A run's card says these, for just as long as they are so.
const ON_THE_CARD = ["server_lost", "gold_cap", "cut_off"];
const unread = computed(() => alerts.value.filter((each) => each.level !== "info" && !ON_THE_CARD.includes(each.event) && each.at_s > readUntil.value));
const heard = computed(() => newestFirst(rows.value.flatMap((row) => row.heard.map((each) => ({ ...each, to: row.name })))).slice(0, MOST_LINES));
const counts = computed((): Record<string, number> => ({ "Alerts": alerts.value.length, "Said to them": heard.value.length }));
// Every run refuses a mistake in the same words, which are shown once.
const refusals = computed(() => new Map(runs.value.flatMap(({ edit }) => (edit && !edit.is_taken ? [[inPageWords(edit.message)
  .replace(/^.*? without them\. (error\[[\w-]+\]: )?/, "").replace(/ --> (?:.*[\\/])?(.+?):(\d+):\d+/, " ($1, line $2)"), edit.at_s] as const] : []))));

function startAgain(launch: Launch) {
  retried.value = launch.again;
  isStarting.value = true;
}

function closeTheForm() {
  isStarting.value = false;
  retried.value = null;
  if ("start" in query) location.replace(`${document.baseURI}#running`); // or loading the page again would open it
}

function show(name: string) {
  if (name === "Alerts" || tab.value === "Alerts") readUntil.value = alerts.value[0]?.at_s ?? 0;
  sessionStorage.setItem(READ_UNTIL, String(readUntil.value));
  tab.value = name;
}

function showCharacter(key: string) {
  show("Characters");
  everyone.value?.show(key);
}

function showSummary(launch: Launch) {
  summarised.value = launch.id;
  show("Summaries");
}
</script>

<template>
  <header>
    <div class="row"><h1>Running</h1><span v-if="!connection.isLost" class="quiet">{{ number(rows.filter((each) => each.online).length) }} online</span></div>
    <div class="tabs"><button v-for="name in TABS" :aria-pressed="tab === name" @click="show(name)">
      {{ name }}<template v-if="counts[name]"> ({{ counts[name] }})</template></button></div>
    <button class="primary" @click="isStarting = true">Start a run…</button>
  </header>
  <start-run v-if="isStarting" :again="retried" :rows="rows" @close="closeTheForm"/>
  <ask-why v-if="asked" :moment="asked" @close="asked = null"/>
  <p v-if="trouble" class="finding error" role="alert"><words :text="trouble"/></p>
  <p v-if="connection.isLost" class="finding error" role="alert">This page has lost the studio, so what it shows is out of date. The runs do not need the studio.</p>
  <bring-back v-else-if="cutOff.length" :count="cutOff.length"/>
  <div v-if="runs.length || cards.length" class="runs">
    <run-card v-for="run in runs" :key="run.id" :run="run"/>
    <launched v-for="each in cards" :key="each.id" :launch="each" @again="startAgain(each)" @summary="showSummary(each)"/>
  </div>
  <p v-for="[refusal, at_s] in refusals" class="finding error" role="alert">The edit of {{ timeOf(at_s) }} was refused, and play goes on.
    <words :text="refusal"/> <a v-if="refusal.includes(', line ')" href="#mistakes">See the mistakes</a></p>
  <div v-if="unread.length && tab !== 'Alerts'" class="finding latest" role="alert">
    <span><small>{{ timeOf(unread[0].at_s) }}</small> <b>{{ unread[0].who }}:</b> <words :text="unread[0].message"/></span>
    <button @click="show('Alerts')">{{ unread.length > 1 ? `See all ${unread.length}` : 'See it' }}</button></div>
  <characters v-if="rows.length" v-show="tab === 'Characters' || tab === 'Map'" ref="everyone" :runs="runs" :rows="rows" :is-map-large="tab === 'Map'"
    :class="{ stale: connection.isLost }"/>
  <takings v-if="tab === 'Earnings'" :runs="runs"/>
  <summaries v-else-if="tab === 'Summaries'" v-model="summarised" :launches="launches ?? []" @why="asked = $event"/>
  <Alerts v-else-if="tab === 'Alerts'" :alerts="alerts" :rows="rows" @why="asked = $event" @show="showCharacter"/>
  <div v-else-if="tab === 'Said to them'" class="card lines">
    <p v-for="each in heard"><small>{{ timeOf(each.at_s) }}</small> <b>{{ each.name }} to {{ each.to }}:</b> {{ each.text }}</p>
    <p v-if="!heard.length" class="quiet">No player has spoken to them.</p>
  </div>
  <p v-else-if="visit && !rows.length" class="card quiet">There is no run. <a href="#server">A check</a> is under way, and its character may be in the world.</p>
  <p v-else-if="launches && !rows.length && !cards.some((each) => each.is_alive)" class="card quiet">Nobody is playing. Press <b>Start a run</b> to try a practice shard, or
    <a href="#server">connect to your own server</a>.</p>
</template>

<style>
.runs { display: grid; grid-template-columns: repeat(auto-fit, minmax(440px, 1fr)); gap: 8px; align-items: start; flex: none; max-height: 45%; overflow: auto; }
.card.run { padding-block: 6px; }
.card.run > .row > button, .latest button { padding-block: 2px; flex: none; }
.card.run progress { width: 48px; }
.finding.latest { display: flex; gap: 8px; align-items: center; }
.latest > span { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.card.lines { overflow: auto; }
.everyone { flex: 1 1 0; }
.everyone.stale { opacity: 0.4; }
form.stack label.tick { display: flex; gap: 6px; align-items: center; }
</style>
