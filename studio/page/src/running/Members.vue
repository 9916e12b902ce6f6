<script setup lang="ts">
// Beside a population's form: its members by name. It asks before a save retires anyone, or makes a second of one name.
import { computed, onBeforeUnmount, ref, shallowRef, watch } from "vue";
import { call } from "@/calls";
import type { Cast, Member } from "@/calls/members";
import { useEditor } from "@/editing/use_editor";
import { isOwn } from "@/shared/state";
import { spaced } from "@/shared/wording";
import Asking from "./Asking.vue";
import MemberChanges from "./MemberChanges.vue";

const MOST_LISTED = 100, FEW = 15, PAUSE_MS = 400;
const { id } = defineProps<{ id: string }>();
const editor = useEditor();
const cast = shallowRef<Cast | null>(null), castOf = ref<string | null>(null), trouble = ref(""), words = ref("");
const answer = shallowRef<((isAgreed: boolean) => void) | null>(null);

async function look() {
  const { file, text } = editor;
  const found = await call("members", isOwn(file) ? { id, file, text } : { id }).catch((error: Error) => error);
  if (text !== editor.text) return;
  trouble.value = found instanceof Error ? found.message.replace(/^(Mend .+? first\.).*/s, "$1") : "";
  cast.value = found instanceof Error ? null : found;
  castOf.value = text;
}
let pause = 0;
void look();
watch(() => editor.text, () => {
  clearTimeout(pause);
  pause = setTimeout(look, PAUSE_MS);
});
watch(() => editor.draft.saved.stamp, look);
onBeforeUnmount(() => clearTimeout(pause));

editor.draft.mayBeSaved = async () => {
  if (editor.text === editor.draft.saved.text) return true;
  await look();
  if (!cast.value?.members.some((each) => each.change === "retires" || each.alone_on.length)) return true;
  const isAgreed = await new Promise<boolean>((resolve) => { answer.value = resolve; });
  answer.value = null;
  return isAgreed;
};

const canEdit = computed(() => isOwn(editor.file) && castOf.value === editor.text && !editor.draft.isMoving);
const playing = computed(() => (cast.value?.members ?? []).filter((each) => each.group !== null).toSorted((one, other) => one.group! - other.group!));
const fitting = computed(() => playing.value.filter((each) =>
  spaced(`${each.name} ${each.persona} ${each.home}`).toLowerCase().includes(words.value.trim().toLowerCase())));
const retired = computed(() => (cast.value?.members ?? []).filter((each) => each.change === "retired").map((each) => each.name));

function retire({ name, group }: Member) {
  const path = ["members", group!], { count } = editor.form!.values!.members[group!];
  void editor.edit("set", ["retired"], (names?: string[]) => [...names ?? [], name]);
  return count > 1 ? editor.edit("set", [...path, "count"], count - 1) : editor.edit("remove", path, null, false);
}
</script>

<template>
  <member-changes v-if="cast" v-slot="{ member }" :cast="cast">
    <button v-if="canEdit && !editor.form?.values?.members[member.group!].name" @click="editor.edit('set', ['members', member.group!, 'own_name'], false)">
      Give the new one another name</button>
  </member-changes>
  <section class="card members" aria-label="Who they are">
    <b>{{ cast ? `Members (${number(playing.length)})` : 'Members' }}</b>
    <p v-if="trouble" class="quiet">They cannot be listed. <words :text="trouble"/></p>
    <p v-else-if="cast && !cast.is_enrolled" class="quiet">Until its first run on a server, an edit can change these names.</p>
    <input v-if="playing.length > FEW" v-model="words" type="search" placeholder="Find a member" aria-label="Find a member">
    <div v-for="each in fitting.slice(0, MOST_LISTED)" :key="each.name" class="row" :title="cast?.is_enrolled ? `Account: ${each.account}` : undefined">
      <span>{{ each.name }} <small>{{ titled(each.persona) }}{{ each.home ? `, lives at ${spaced(each.home)}` : '' }}</small></span>
      <button v-if="cast?.is_enrolled && isOwn(editor.file) && each.change !== 'new' && playing.length > 1" class="last" :disabled="!canEdit"
        :aria-label="`Retire ${each.name}`" @click="retire(each)">Retire</button></div>
    <p v-if="fitting.length > MOST_LISTED" class="quiet">And {{ number(fitting.length - MOST_LISTED) }} more.</p>
    <p v-if="retired.length" class="quiet">Retired: {{ retired.join(', ') }}.</p>
  </section>
  <asking v-if="answer && cast" title="Save these changes to the members?" @close="answer(false)" @submit="answer(true)">
    <member-changes :cast="cast"/>
    <p>Everyone else keeps their name, account and memory. So do those who retire, in case they come back.</p>
    <div class="row"><button type="button" class="last" autofocus @click="answer(false)">Not yet</button><button class="primary">Save them</button></div>
  </asking>
</template>

<style scoped>
.members { overflow: auto; min-height: 8em; }
.members .row { margin-top: 4px; }
.members .row button { padding-block: 0; flex: none; }
.members input { width: 100%; margin-top: 4px; }
</style>
