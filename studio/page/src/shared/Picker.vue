<script lang="ts">
// A box with a list under it, which typing narrows down. It shows and takes the names that people use.
import { defineComponent, markRaw, useId, type PropType } from "vue";
import type { Choice } from "@/calls/forms";
import { exactly, matching } from "@/shared/matching";
import { beingTyped } from "@/shared/typing";
import TextBox from "@/shared/TextBox.vue";

const SHOWN = 60;

export default defineComponent({
  // `onPicked` is given an id, or else the words as typed. `isOpen` lists those too, and `isMenu` never passes them on.
  props: {
    shown: { type: String, default: "" },
    load: { type: Function as PropType<() => Choice[] | Promise<Choice[]>>, required: true },
    onPicked: { type: Function as PropType<(picked: string, isListed: boolean) => unknown>, required: true },
    isOpen: { type: Boolean },
    prefersListed: { type: Boolean },  // what is typed comes last
    isMenu: { type: Boolean },
    dependsOn: { type: String },  // when this changes, a list that has been fetched is out of date
    clears: { type: Boolean },  // it adds something, and is then ready for the next
  },
  inheritAttrs: false,
  setup: () => ({ listId: useId() }),
  data: () => ({
    choices: null as Choice[] | null, loading: null as Promise<Choice[]> | null, words: null as string | null,
    active: 0, limit: SHOWN, wished: null as { words: string; row: number } | null,
  }),
  watch: { dependsOn() { if (this.loading && this.$el.contains(document.activeElement)) this.fetch(); } },
  computed: {
    rows() { return this.words === null || !this.choices ? [] : this.rowsFor(this.choices, this.words); },
  },
  methods: {
    rowsFor(choices: Choice[], words: string): (Choice & { isNew?: boolean })[] {
      const isNew = this.isOpen && words.trim() && !exactly(choices, words);
      const typed = isNew ? [{ id: words.trim(), label: `“${words.trim()}”`, isNew: true }] : [], listed = matching(choices, words);
      return this.prefersListed && /^[\p{L}' ]*$/u.test(words) ? [...listed, ...typed] : [...typed, ...listed];
    },
    async fetch() {
      const loading = this.loading = Promise.resolve(this.load()), choices = await loading;
      if (loading === this.loading) this.choices = markRaw(choices);
    },
    search(words: string) {
      this.words = words;
      this.active = words ? 0 : -1;
      this.limit = SHOWN;
    },
    async step(by: number) {
      if (this.words === null) this.search("");
      this.active = Math.max(0, Math.min(this.active + by, this.rows.length - 1));
      this.limit = Math.max(this.limit, this.active + 1);
      await this.$nextTick();
      document.getElementById(`${this.listId}-${this.active}`)?.scrollIntoView({ block: "nearest" });
    },
    scrolled(event: Event) {
      const list = event.target as HTMLElement;
      if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) this.limit += SHOWN;
    },
    choose(row: number) {
      const box = this.$refs.box as InstanceType<typeof TextBox>;
      if (this.words !== null && row >= 0) {
        this.wished = { words: this.words, row };
        box.type(this.isMenu || this.clears ? "" : this.rows[row]?.isNew === undefined ? this.rows[row]?.label ?? this.words : this.words);
      }
      this.words = null;
      return box.enter();
    },
    // The list may not have come yet, so the words are looked up only here. Until then, a save waits.
    async entered(typed: string) {
      const { wished, onPicked } = this, words = wished?.words ?? typed;
      const loading = Promise.resolve(this.loading ?? this.load());
      const lookUp = async () => {
        const choices = await loading.finally(() => beingTyped.delete(wait));
        const row = wished ? this.rowsFor(choices, words)[wished.row] : exactly(choices, words);
        if (row) await onPicked(row.id, !("isNew" in row));
        else if (!this.isMenu) await onPicked(words.trim(), false);
      };
      const done = lookUp(), wait = () => done;
      this.wished = null;
      beingTyped.add(wait);
      await done;
    },
  },
});
</script>

<template>
  <span class="picker">
    <text-box ref="box" v-bind="$attrs" :value="shown" role="combobox" aria-autocomplete="list" :aria-expanded="words !== null" :aria-controls="listId"
      :aria-activedescendant="words !== null && active >= 0 ? `${listId}-${active}` : undefined" @entered="entered"
      @focus="fetch" @click="words === null && search('')" @input="search(textOf($event))" @blur="words = null"
      @keydown.down.prevent="step(1)" @keydown.up.prevent="step(-1)" @keydown.enter.prevent="choose(active)" @keydown.esc="words = null"/>
    <div v-if="words !== null" :id="listId" role="listbox" tabindex="-1" @mousedown.prevent @scroll="scrolled" @vue:mounted="$event.el.scrollIntoView({ block: 'nearest' })">
      <div v-for="(row, index) in rows.slice(0, limit)" :id="`${listId}-${index}`" role="option" :aria-selected="index === active" :title="withoutCode(row.hint)" @click.prevent="choose(index)">
        {{ row.label }} <small>{{ briefly(row.hint) }}</small></div>
      <small v-if="!rows.length">{{ choices ? 'Nothing here is called that.' : 'Looking…' }}</small>
    </div>
  </span>
</template>
