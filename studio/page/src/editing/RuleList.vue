<script lang="ts">
// A job's rules in the order in which they are weighed: by priority, then as written.
import { defineComponent, type PropType } from "vue";
import { idOf } from "@/shared/wording";
import { type Path, type Schema, type Values } from "@/calls/editing";
import { isSame, pointOut, startsWith } from "@/editing/seeking";
import { useEditor } from "@/editing/use_editor";
import { FIRST_COOLDOWN } from "@/editing/values";

const nameOf = (words: string) => words.trim().split("$").map((part) => idOf(part.replace(/ /g, "_"))).join("$");  // `$goods` is a value

export default defineComponent({
  props: {
    schema: { type: Object as PropType<Schema>, required: true },
    rules: { type: Object as PropType<Values>, required: true },
    path: { type: Array as PropType<Path>, required: true },
  },
  setup: () => ({ editor: useEditor() }),
  data: () => ({ open: null as string | null, name: "", heard: "", dragged: null as number | null, held: null as string[] | null }),
  mounted() { this.$watch(() => this.editor.sought, this.answer, { immediate: true }); },
  computed: {
    ranked() {
      // A rule that moved would take the focus out of its box, so the order is held while one is in use.
      const priority = (name: string) => this.held?.indexOf(name) ?? this.rules[name]?.priority ?? Infinity;
      return Object.keys(this.rules).sort((one, other) => priority(one) - priority(other) || 0);
    },
  },
  methods: {
    async answer(sought: Path | null) {
      const name = String(sought?.[this.path.length]);
      if (!startsWith(sought, this.path) || !Object.hasOwn(this.rules, name)) return;
      [this.open, this.held] = [name, null];
      await this.$nextTick();
      if (isSame(sought, [...this.path, name])) pointOut(document.getElementById(`rule-${name}`));
    },
    release({ currentTarget, relatedTarget }: FocusEvent) {
      if (!(currentTarget as Node).contains(relatedTarget as Node ?? document.activeElement)) this.held = null;
    },
    // To go past a rule, it takes that rule's priority and is written next to it. Back at a rank that it has had
    // among the same rules, it gets the priority and the line that it had there.
    async move(from: number, to: number) {
      const [name, passed] = [this.ranked[from], this.ranked[to]], own = this.rules[name]?.priority;
      if (from === to || this.rules[passed]?.priority === undefined || own === undefined) return;
      const written = Object.keys(this.rules), others = written.filter((each) => each !== name);
      const keyAt = (rank: number) => JSON.stringify([this.editor.file, name, rank, others.map((each) => [each, this.rules[each]?.priority])]);
      sessionStorage.setItem(keyAt(from), JSON.stringify([own, written.indexOf(name)]));
      const [priority, position] = JSON.parse(sessionStorage.getItem(keyAt(to)) ?? "null")
        ?? [this.rules[passed].priority, others.indexOf(passed) + Number(to > from)];
      await Promise.all([this.editor.edit("set", [...this.path, name, "priority"], priority), this.editor.edit("move", [...this.path, name], position)]);
      await this.$nextTick();
      if (document.activeElement === document.body) document.getElementById(`${to > from ? "down" : "up"}-${name}`)?.focus();
    },
    async add() {
      const name = nameOf(this.name);
      this.name = "";
      if (!Object.hasOwn(this.rules, name)) await this.editor.edit("set", [...this.path, name], { priority: 4, when: true, do: "rest", cooldown: FIRST_COOLDOWN });
      this.editor.sought = [...this.path, name];
    },
    async addReaction() {
      const words = this.heard.split(",").map((each) => each.trim()).filter(Boolean);
      if (!words.length) return;
      const when = words.map((each) => `event.text.has_word('${each.replace(/['\\]/g, "\\$&")}')`).join(" || ");
      const first = `hears_${words[0].toLowerCase().match(/[a-z0-9]+/g)?.join("_") ?? "words"}`;
      let name = first;
      for (let count = 2; Object.hasOwn(this.rules, name); count++) name = `${first}_${count}`;
      this.heard = "";
      await this.editor.edit("set", [...this.path, name], { priority: 2, on: "heard", when, interrupt: true, do: "speak", with: { line: '"Good day!"' } });
      this.editor.sought = [...this.path, name];
    },
  },
});
</script>

<template>
  <div v-for="(name, index) in ranked" :id="'rule-' + name" :key="name" class="rule" :class="{ wrong: editor.findingsAt([...path, name], true).length }"
    @dragover.prevent @drop="dragged !== null && move(dragged, index)">
    <div class="row" draggable="true" @dragstart="dragged = index" @dragend="dragged = null">
      <span class="priority" title="Priority. The lowest number goes first.">{{ rules[name]?.priority ?? '–' }}</span>
      <div class="summary" role="button" tabindex="0" :aria-expanded="open === name" @click="open = open === name ? null : name"
        @keydown.enter.space.prevent="open = open === name ? null : name">
        <b>{{ titled(name) }}</b>
        <small v-if="rules[name] === 'off'">switched off</small>
        <small v-else>{{ titled(rules[name]?.do ?? '') }}
          {{ editor.form?.in_words?.[name] ? 'when ' + editor.form.in_words[name] : '' }}</small>
      </div>
      <button :id="'up-' + name" :disabled="!index" :aria-label="'Move ' + name + ' up'" @click="move(index, index - 1)">↑</button>
      <button :id="'down-' + name" :disabled="index === ranked.length - 1" :aria-label="'Move ' + name + ' down'" @click="move(index, index + 1)">↓</button>
      <button class="remove" :aria-label="'Remove ' + name" title="Remove" @click="editor.edit('remove', [...path, name])">✕</button>
    </div>
    <div v-if="open === name" class="inside" @focusin="held ??= ranked" @focusout="release">
      <div class="field"><label>Name</label><div class="row">{{ name }}
        <button :aria-label="'Rename ' + name" @click="editor.renameRule(name)">Rename…</button></div></div>
      <field :schema="schema" :value="rules[name]" :path="[...path, name]" role="rule"/>
    </div>
  </div>
  <form class="row" @submit.prevent="add"><input v-model="name" required placeholder="Name of a new rule" aria-label="Name of a new rule"><button>Add rule</button></form>
  <form class="row" @submit.prevent="addReaction"><label for="heard">When a player says</label>
    <input id="heard" v-model="heard" required placeholder="fortune, fortunes" title="Any of these whole words, with commas between"><button>Add reaction</button></form>
</template>
