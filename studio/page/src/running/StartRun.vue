<script setup lang="ts">
// Who is to play, where, and with which of `anima run`'s options.
import { computed, onMounted, reactive, ref, shallowRef, watch } from "vue";
import { call } from "@/calls";
import type { Settings } from "@/calls/connecting";
import type { Cast } from "@/calls/members";
import type { Request, Wishes } from "@/calls/running";
import { filesOf, shared } from "@/shared/state";
import Asking from "./Asking.vue";
import MemberChanges from "./MemberChanges.vue";
import { hasTyped } from "./typed_settings";
import type { Row } from "./rows";

const LAST_WHERE = "where the last run began";
const { again, rows } = defineProps<{ again: Request | null; rows: Row[] }>();
const emit = defineEmits<{ close: [] }>();
const name = ref(again?.name ?? filesOf("persona")[0]?.id ?? ""), cast = shallowRef<Cast | null>(null);
const isPractice = ref(true), settings = ref<Settings | null>(null);
const refusal = ref(""), isBusy = ref(false), accounts = ref<Record<string, string[]>>({});
const wishes = reactive<Wishes>({
  account: "", member: "", minutes: "", speed: "", node: "", second: false, moved: false, journal: false, record: false, log: false, ...again?.wishes,
});
const hasMoreChoices = Object.entries(wishes).some(([key, value]) => value && key !== "account");
const isCrowd = computed(() => filesOf("population").some((each) => each.id === name.value));
const server = computed(() => settings.value?.values.host && `${settings.value.values.host}:${settings.value.values.port ?? settings.value.usual.port}`);
const lacksPassword = computed(() => !isPractice.value && !settings.value?.hidden.includes("password"));

const isGone = computed(() => !isCrowd.value && !filesOf("persona").some((each) => each.id === name.value));
watch(name, async (id) => {
  cast.value = null;
  const found = isCrowd.value ? await call("members", { id }).catch(() => null) : null;
  if (id === name.value) cast.value = found;
}, { immediate: true });

const called = computed(() => filesOf("persona").find((each) => each.id === name.value)?.name ?? "");
const homes = computed(() => accounts.value[called.value] ?? []);
const account = computed(() => (wishes.account.trim() || (settings.value?.values.account ?? "")).toLowerCase());
const isDouble = computed(() => !isPractice.value && homes.value.length > 0 && !homes.value.includes(account.value));
const rival = computed(() => rows.find((each) => each.server === server.value && each.account.toLowerCase() === account.value));

// The account follows the character, unless it has been typed.
let offered = wishes.account;
watch(called, () => {
  if (wishes.account === offered) wishes.account = offered = homes.value[0] ?? "";
});
watch([called, account], () => { wishes.second = false; });
onMounted(async () => {
  // If the store cannot be read, starting says so.
  [settings.value, accounts.value] = await Promise.all([call("server_settings"), call("accounts").catch(() => ({}))]);
  if (!wishes.account) wishes.account = offered = homes.value[0] ?? "";
  const wantsServer = again ? !again.is_practice : sessionStorage.getItem(LAST_WHERE) !== "";
  if (server.value && wantsServer) isPractice.value = false;
});

async function start() {
  isBusy.value = true;
  try {
    const given = { ...wishes, ...(isCrowd.value ? {} : { member: "", node: "", log: false }) };
    given.account ||= cast.value?.prefix ?? "";
    await call("start_run", { name: name.value, is_practice: isPractice.value, wishes: given });
    sessionStorage.setItem(LAST_WHERE, isPractice.value ? "" : server.value ?? "");
    emit("close");
  } catch (error) {
    refusal.value = (error as Error).message;
  }
  isBusy.value = false;
}
</script>

<template>
  <asking title="Start a run" @close="$emit('close')" @submit="start">
    <label>Who<select v-model="name" aria-label="Who">
      <optgroup v-for="(label, kind) in { persona: 'One character', population: 'A population' }" :label="label">
        <option v-for="each in filesOf(kind)" :value="each.id">{{ each.name || titled(each.id) }}</option></optgroup></select></label>
    <p v-if="isGone" class="finding">{{ titled(name) }} has been renamed or deleted. Choose who is to play.</p>
    <p v-if="isCrowd" class="quiet">Members log in only during their own hours, in the population's time zone, so many may be offline at first.</p>
    <label>Where<select v-model="isPractice" aria-label="Where">
      <option :value="true">On a practice shard</option><option v-if="server" :value="false">On my server, {{ server }}</option></select></label>
    <p v-if="settings && !server" class="quiet">To play on a server of your own, first <a href="#server">connect to it</a>.</p>
    <member-changes v-if="cast && !isPractice" :cast="cast"/>
    <p v-if="cast?.prefix && !isPractice" class="quiet">Its members keep their accounts, and a newcomer's will begin with {{ cast.prefix }}_ too.</p>
    <label v-else-if="!isPractice">Account<input v-model="wishes.account" aria-label="Account" :placeholder="settings?.values.account" autocomplete="off">
      <small>{{ isCrowd ? 'Each member gets an account of its own, named after this one.' : 'Two characters who play at once need two accounts.' }}</small></label>
    <div v-if="isDouble" class="finding">{{ called }} lives on the account {{ homes.join(' and ') }}.
      <label class="tick"><input v-model="wishes.second" type="checkbox" required><span>Make a second {{ called }} on {{ account }}, from the beginning</span></label></div>
    <p v-if="rival && !isPractice && !isCrowd" class="finding">{{ rival.name }} is playing on the account {{ account }}.</p>
    <p v-if="shared.drafts.length || hasTyped" class="finding">Your changes to {{ [...shared.drafts, ...hasTyped ? ['the settings'] : []].join(', ') }}
      are not saved, so the run will not have them.</p>
    <p v-if="lacksPassword" class="finding">Anima does not have the password. <a href="#server">Give it on the Server page</a>.</p>
    <details :open="hasMoreChoices"><summary>More choices</summary><div class="stack">
      <label>Minutes to play<input v-model="wishes.minutes" inputmode="decimal" pattern="[0-9]*\.?[0-9]+" placeholder="Until I end it"></label>
      <label>Speed of a practice shard's clock<input v-model="wishes.speed" inputmode="decimal" pattern="[0-9]*\.?[0-9]+" placeholder="1"></label>
      <template v-if="isCrowd">
        <label>Only this member<input v-model="wishes.member" placeholder="Everyone"></label>
        <label>Node<input v-model="wishes.node" pattern="[0-9]+/[0-9]+" placeholder="1/1"></label>
        <label class="tick"><input v-model="wishes.log" type="checkbox"><span>Write a log of events</span></label>
      </template>
      <label class="tick"><input v-model="wishes.journal" type="checkbox"><span>Write a journal</span></label>
      <label class="tick"><input v-model="wishes.record" type="checkbox"><span>Make a recording. Edits will not reach this run</span></label>
      <label v-if="!isPractice" class="tick"><input v-model="wishes.moved" type="checkbox"><span>My server has moved to this address</span></label>
    </div></details>
    <p v-if="refusal" class="finding error" role="alert"><words :text="refusal"/></p>
    <div class="row"><button type="button" class="last" @click="$emit('close')">Cancel</button><button class="primary" :disabled="isBusy || !settings || isGone">Start</button></div>
  </asking>
</template>
