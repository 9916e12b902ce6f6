<script setup lang="ts">
// Connecting to one's own server, step by step, and the tools that look into a run.
import { computed, onMounted, reactive, ref, shallowRef, useTemplateRef, watch } from "vue";
import { call } from "@/calls";
import type { Settings } from "@/calls/connecting";
import type { Launch } from "@/calls/running";
import { goTo } from "@/shared/links";
import { filesOf, refresh, shared } from "@/shared/state";
import Launched from "./Launched.vue";
import { usePolling } from "./polling";
import SettingsForm from "./SettingsForm.vue";

const settings = shallowRef<Settings | null>(null), launches = shallowRef<Launch[]>([]), form = useTemplateRef("form");
const source = reactive({ server: "", era: "", client: "" });
const doctor = reactive({ name: filesOf("persona")[0]?.id ?? "", account: "", enter: true, walk: true });
const why = reactive({ name: "", at: "" }), replay = reactive({ file: "", with_my_content: false }), port = ref(2593);
const step = ref(""), journal = ref(""), accounts = shallowRef<Record<string, string[]>>({});
const isCrowd = computed(() => filesOf("population").some((each) => each.id === doctor.name));
const home = computed(() => accounts.value[filesOf("persona").find((each) => each.id === doctor.name)?.name ?? ""]?.[0]);
const account = computed(() => doctor.account || (home.value ?? ""));

async function reload() {
  settings.value = await call("server_settings");
  shared.about = await call("about");
  accounts.value = await call("accounts").catch(() => ({}));
}
const look = async () => { launches.value = await call("launches"); };
const trouble = usePolling(look, () => 1000);
onMounted(reload);
// Whoever played on the server last is the likeliest to be checked.
watch(launches, (all) => {
  const name = all.findLast((each) => each.again && !each.again.is_practice)?.again?.name;
  if (name && [...filesOf("persona"), ...filesOf("population")].some((each) => each.id === name)) doctor.name = name;
}, { once: true });

const shown = computed(() => launches.value.filter((each) => each.kind !== "run").toReversed());
// An import or an export has changed the content once it has ended.
watch(() => shown.value.filter((each) => each.is_alive).length, async (now, before) => { if (now < before) await refresh(); });

/** Settings that have been typed are meant to count. */
async function start(what: () => unknown) {
  if (!await form.value?.saveChanges()) return;
  await what();
  await look();
}
const begin = {
  importing: () => call("start_import", source),
  doctor: () => call("start_doctor", { ...doctor, account: account.value }),
  probe: () => call("start_probe", { name: doctor.name, account: account.value, step: step.value }),
  calibrating: (write: boolean) => () => call("start_calibrating", { journal: journal.value, write }),
  run: () => goTo("running", { start: "", who: doctor.name, account: doctor.account }),
  shard: () => call("start_shard", { port: port.value }),
  places: (isExport: boolean) => () => call("start_places", { export: isExport }),
  why: () => call("start_why", why),
  replay: () => call("start_replay", replay),
  packing: () => call("start_packing"),
};
</script>

<template>
  <header><div><h1>Server</h1><span class="quiet">Use Anima only on a server that is yours, or that allows it.</span></div></header>
  <p v-if="trouble" class="finding error" role="alert"><words :text="trouble"/></p>
  <div v-if="settings" class="split fill">
    <div class="stack">
      <settings-form ref="form" :settings="settings" :reload="reload"/>
      <form class="card stack" @submit.prevent="start(begin.importing)">
        <h2>2. Teach Anima what it has</h2>
        <label>The server's folder<input v-model="source.server" required spellcheck="false" placeholder="Where ServUO, RunUO or ModernUO is"></label>
        <details><summary>More choices</summary><div class="stack">
          <label>Era<select v-model="source.era"><option value="">As in the server's own settings</option><option v-for="each in settings.eras">{{ each }}</option></select></label>
          <label>The client's folder, for names and messages<input v-model="source.client" spellcheck="false"></label></div></details>
        <div class="row"><small>Reads its vendors, crafts, creatures and places. You can skip this.</small><button class="last">Import</button></div>
      </form>
      <form class="card stack" @submit.prevent="start(begin.doctor)">
        <h2>3. Check that all is ready</h2>
        <div class="sides"><label>For<select v-model="doctor.name" aria-label="Check for">
          <optgroup v-for="(label, kind) in { persona: 'One character', population: 'A population' }" :label="label">
            <option v-for="each in filesOf(kind)" :value="each.id">{{ each.name || titled(each.id) }}</option></optgroup></select></label>
          <label>With the account<input v-model="doctor.account" :placeholder="home ?? settings.values.account" autocomplete="off"></label></div>
        <label v-if="!isCrowd" class="tick"><input v-model="doctor.enter" type="checkbox"><span>Enter the world, if the character exists and is in no run</span></label>
        <div class="row"><small v-if="isCrowd">It tries one member's own account, and does not enter the world.</small>
          <label v-else class="tick"><input v-model="doctor.walk" type="checkbox" :disabled="!doctor.enter"><span>Walk round and look, for up to ten minutes. This creates the character, if need be</span></label>
          <button class="last">Check</button></div>
      </form>
      <form class="card row" @submit.prevent="start(begin.run)"><h2>4. Play</h2><button class="primary last">Start a run…</button></form>
    </div>
    <div class="stack results">
      <launched v-for="each in shown" :key="each.id" :launch="each"/>
      <p v-if="!shown.length" class="card quiet">What an import or a check finds will appear here.</p>
      <details class="card"><summary>More tools</summary><div class="stack tools">
        <form class="row" @submit.prevent="start(begin.shard)"><span>Rehearse these steps at 127.0.0.1, port</span>
          <input v-model="port" type="number" min="1" max="65535" required aria-label="The practice shard's port"><button class="last">Open a practice shard</button></form>
        <form class="row" @submit.prevent="start(begin.why)"><input v-model="why.name" required placeholder="Who" aria-label="Whose decision">
          <input v-model="why.at" required placeholder="How far into the run, as in 40m" aria-label="How far into the run" size="30"><button class="last">Ask why</button></form>
        <div class="row"><span>Places that characters have found</span><button class="last" @click="start(begin.places(false))">List them</button>
          <button @click="start(begin.places(true))">Add them to my places</button></div>
        <form class="row" @submit.prevent="start(begin.replay)"><input v-model="replay.file" required list="recordings" placeholder="A recording" aria-label="Recording">
          <datalist id="recordings"><option v-for="each in settings.recordings" :value="each"/></datalist>
          <label><input v-model="replay.with_my_content" type="checkbox"> With my edits</label><button class="last">Replay</button></form>
        <form class="row" @submit.prevent="start(begin.probe)"><span>{{ titled(doctor.name) }}, as in step 3, tries</span>
          <input v-model="step" required placeholder="use blade on sheep" aria-label="A step to try"><button class="last">Try the step</button></form>
        <form class="row" @submit.prevent="start(begin.calibrating(false))"><input v-model="journal" required list="journals" placeholder="A journal" aria-label="Journal">
          <datalist id="journals"><option v-for="each in settings.journals" :value="each"/></datalist><button class="last">Compare</button>
          <button type="button" :disabled="!journal" @click="start(begin.calibrating(true))">Correct the simulator</button></form>
        <div class="row"><span>All the content in one file, plan.json.gz</span><button class="last" @click="start(begin.packing)">Pack a plan</button></div>
      </div></details>
    </div>
  </div>
</template>

<style scoped>
h2, .stack :deep(h2) { margin: 0; }
.results > * { flex: none; }
.tools { margin-top: 8px; }
.tools [type=number] { width: 6em; }
</style>
