<script setup lang="ts">
// The operator's settings. Only what has been typed is sent, and a secret is never sent back.
import { computed, ref } from "vue";
import { call } from "@/calls";
import type { Settings } from "@/calls/connecting";
import { inPageWords } from "./page_words";
import { discard, hasTyped as isChanged, keepsPassword, passwordAgain, typed } from "./typed_settings";

type Boxes = Record<string, [label: string, hint?: string]>;
const FIRST: Boxes = {
  host: ["Address", "The one that players log in to"], port: ["Port"], account: ["Account", "A new one, if your server makes accounts at the first login"],
  password: ["Password"], maps: ["Map files", "The folder of an Ultima Online client"],
};
const MORE: Boxes = {
  shard: ["Shard", "If the server lists several"], account_exists: ["The staff made this account", "true, if the server would refuse its name"],
  leave_seconds: ["Seconds to get to safety"], gold_a_day: ["Most gold a day"], player_limit: ["Room for players", "How many your server takes"],
  bot_percent: ["Percent of that for a population"], logins_per_minute: ["Logins a minute"], store: ["Store", "A file, or postgresql://USER@HOST/NAME"],
  journal_days: ["Days of journal to keep"], journal_rows: ["Most journal entries"], stall_seconds: ["Seconds of silence allowed"],
  source_address: ["Connect from address"], metrics_host: ["Metrics address"], metrics_port: ["Metrics port", "0 turns them off"],
  small_model: ["Small model"], large_model: ["Large model"], model_url: ["Model address"], large_model_url: ["Large model address"],
  model_key: ["Model key"], small_calls_an_hour: ["Small calls an hour"], large_calls_an_hour: ["Large calls an hour"],
};
const { settings, reload } = defineProps<{ settings: Settings; reload: () => Promise<void> }>();
const showsMore = ref(Object.keys(typed.value).some((name) => name in MORE));
const writePassword = computed({
  get: () => keepsPassword.value ?? settings.is_password_written,
  set: (keeps) => { keepsPassword.value = keeps === settings.is_password_written ? null : keeps; },
});
const resumesRuns = computed(() => (typed.value.resume_runs ?? settings.values.resume_runs) === "true");
const refusal = ref(""), isSaved = ref(false);
const isSecret = (name: string) => name === "password" || name === "model_key";

async function save() {
  const changes = { ...typed.value };
  if (changes.password && changes.password !== passwordAgain.value) {
    refusal.value = "The two passwords differ. Type the same one in both boxes.";
    return false;
  }
  try {
    await call("save_server_settings", { changes, write_password: writePassword.value });
  } catch (error) {
    refusal.value = inPageWords((error as Error).message).replace(/`(\w+)`/g, (all, name) => (FIRST[name] ?? MORE[name])?.[0] ?? all);
    return false;
  }
  for (const name of Object.keys(changes).filter(isSecret)) if (typed.value[name] === changes[name]) delete typed.value[name];
  await reload();
  // What was typed while that was on its way stays.
  typed.value = Object.fromEntries(Object.entries(typed.value).filter(([name, text]) => changes[name] !== text));
  keepsPassword.value = null;
  if (!typed.value.password) passwordAgain.value = "";
  refusal.value = "";
  isSaved.value = true;
  return true;
}

defineExpose({ saveChanges: async () => !isChanged.value || save() });
</script>

<template>
  <form class="card stack" aria-label="Settings" @submit.prevent="save">
    <h2>1. Say where it is</h2>
    <div class="boxes">
      <template v-for="([label, hint], name) in showsMore ? { ...FIRST, ...MORE } : FIRST" :key="name"><label :class="name">{{ label }}
        <input :value="typed[name] ?? settings.values[name] ?? ''" :type="isSecret(name) ? 'password' : 'text'" :aria-label="label"
          :disabled="settings.set_outside.includes(name)" :autocomplete="isSecret(name) ? 'new-password' : 'off'" spellcheck="false"
          :placeholder="settings.hidden.includes(name) ? 'Given, and not shown' : settings.usual[name]" @input="typed[name] = textOf($event)">
        <small v-if="settings.set_outside.includes(name)">Set by ANIMA_{{ name.toUpperCase() }}, outside the studio</small><small v-else-if="hint">{{ hint }}</small></label>
        <label v-if="name === 'password' && typed.password">Password again
          <input v-model="passwordAgain" type="password" aria-label="Password again" autocomplete="new-password">
          <small>A server may make an account with a mistyped one</small></label></template>
      <label>Kind of server and era<select :value="typed.server ?? settings.values.server ?? ''" @change="typed.server = textOf($event)">
        <option value="">Let Anima find out</option>
        <option v-for="each in new Set([settings.values.server, ...settings.profiles].filter(Boolean))" :key="each">{{ each }}</option></select></label>
    </div>
    <label class="tick"><input v-model="writePassword" type="checkbox">
      <span>Keep the password in the settings file. Otherwise it is forgotten when the studio closes</span></label>
    <label class="tick"><input type="checkbox" :checked="resumesRuns" :disabled="settings.set_outside.includes('resume_runs')"
      @change="typed.resume_runs = isTicked($event) ? 'true' : ''">
      <span>Whenever the studio starts, bring back the runs that were cut off{{ resumesRuns && !writePassword ? '. That needs the password to be kept' : '' }}</span></label>
    <p v-if="refusal" class="finding error" role="alert"><words :text="refusal"/></p>
    <div class="row"><button type="button" :aria-expanded="showsMore" @click="showsMore = !showsMore">{{ showsMore ? 'Fewer' : 'More' }} settings</button>
      <small v-if="isSaved && !isChanged" class="last" role="status" :title="settings.file">Saved. They hold for the runs that you start from now on.</small>
      <button v-if="isChanged" type="button" class="last" @click="discard(); refusal = ''">Discard changes</button>
      <button class="primary" :class="{ last: !isSaved && !isChanged }" :disabled="!isChanged">Save</button></div>
  </form>
</template>

<style scoped>
.boxes { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 12px; align-items: start; }
</style>
