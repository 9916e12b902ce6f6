<script lang="ts">
// A form for any value, drawn from its schema. It holds nothing itself: each change is an edit of the file's text.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { notify } from "@/shared/notices";
import { shared } from "@/shared/state";
import { beingTyped } from "@/shared/typing";
import { titled } from "@/shared/wording";
import { type Path, type Schema, type Value, type Values } from "@/calls/editing";
import { useEditor } from "@/editing/use_editor";
import { isSame, pointOut, startsWith } from "@/editing/seeking";
import { blank, FIRST_COOLDOWN, isTable, nameFrom, typed, typesOf } from "@/editing/values";
import Picker from "@/shared/Picker.vue";
import BorrowedRules from "@/editing/BorrowedRules.vue";
import NamePicker from "@/editing/NamePicker.vue";
import Presence from "@/running/Presence.vue";
import RuleList from "@/editing/RuleList.vue";
import Steps from "@/editing/Steps.vue";

const takesOf = (holder?: Values) => shared.names.takes[holder?.do] ?? shared.names.file_takes[holder?.file];
const KINDS: Record<string, string> = { thing: "person or thing", "list of thing": "list of people or things", flag: "flag (yes or no)" };
const AT_HAND = 4;  // how many of the absent settings have a button of their own
const FIRST = ["about", "trade", "rules"], CHIEF = [...FIRST, "activities", "members", "steps", "given", "players", "expect"];

export default defineComponent({
  // `role` is "rule" inside a rule's card, and "entry" for a name that the author chose. `takes` types a `with`.
  props: {
    schema: { type: Object as PropType<Schema>, required: true },
    value: { type: null as unknown as PropType<Value> },
    path: { type: Array as PropType<Path>, required: true },
    removable: { type: Boolean },
    role: { type: String },
    takes: { type: Object as PropType<Record<string, string>> },
    factPath: { type: Array as PropType<Path> },  // within the game facts, where a file says only what differs
  },
  components: { BorrowedRules, NamePicker, Picker, Presence, RuleList, Steps },
  setup: () => ({ editor: useEditor(), KINDS }),
  data: () => ({ newKey: "", sliding: null as number | null, isUnfolded: false }),
  mounted() { this.$watch(() => this.editor.sought, this.answer, { immediate: true }); },
  computed: {
    key() { return this.path.at(-1) as string | number; },
    id() { return `field-${this.path.join("-")}`; },
    shape() {
      const value = this.value ?? blank(this.schema), name = this.schema["x-name"];
      if (this.key === "steps" && [1, 3].includes(this.path.length) && this.schema.type === "array") return "steps";
      if (Array.isArray(value)) return "list";
      if (isTable(value)) return name === "rules" ? "rules" : this.schema.properties ? "record" : "table";
      if (this.schema.enum) return "choice";
      if (typesOf(this.schema).join() === "boolean") return "flag";
      if (name === "share") return "share";
      if (this.schema["x-offers"] || this.schema["x-type"]) return "name";
      return (name ?? this.schema.items?.["x-name"]) === "condition" && this.path.at(-2) !== "with" ? "condition" : "text";
    },
    // Not all that is written as a condition is true or false, and a `choose` gives names of its own.
    expression(): { wanted: string; variables: Record<string, string> } {
      const wanted = this.path.at(-2) === "facts" ? "" : { from: "list", score: "number", progress: "number" }[this.key] ?? "flag";
      if (this.path.at(-2) !== "choose" || this.key === "from") return { wanted, variables: {} };
      return { wanted, variables: { it: "place|recipe|item|spell", ...this.key === "keep_until" && { held: "number" } } };
    },
    hasLabel() { return typeof this.key === "string" && this.role !== "rule"; },
    hasHelp() { return this.hasLabel && this.role !== "entry"; },
    isGroup() { return ["list", "record", "table", "rules", "steps"].includes(this.shape); },
    isShort() {
      const holdsWords = ["string", "integer"].includes(typesOf(this.schema.items ?? {})[0]) && this.schema.items?.["x-name"] !== "condition";
      return this.shape === "list" && holdsWords && (this.value ?? []).every((each: Value) => !isTable(each) && String(each).length < 26);
    },
    isFolded() {
      const isBulky = this.path.length === 1 && this.isGroup && !this.isShort && JSON.stringify(this.value ?? "").length > (this.fact ? 2000 : 60);
      return isBulky && !this.isUnfolded && !CHIEF.includes(String(this.key)) && !this.editor.findingsAt(this.path, true).length;
    },
    keys() {
      const rank = (key: string) => (this.path.length ? 0 : FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : 0);
      return [...new Set([...Object.keys(this.value ?? {}), ...(this.fact ? [] : this.schema.required) ?? [], ...this.asked])].sort((one, other) => rank(one) - rank(other));
    },
    // A procedure may have come to take more since the rule was written.
    asked() { return this.role === "rule" ? (Object.keys(takesOf(this.value) ?? {}).length ? ["with"] : []) : this.path[0] === "rules" ? Object.keys(this.takes ?? {}) : []; },
    absent() { return Object.keys(this.schema.properties ?? {}).filter((key) => !this.keys.includes(key)); },
    atHand() { return this.absent.filter((key) => (this.role === "rule" ? ["on", "interrupt"].includes(key) : key !== "about")).slice(0, AT_HAND); },
    fact() { return this.schema["x-fact"] ? [] : this.factPath; },
    job() { return this.path.length ? undefined : /^professions\/(?:.*\/)?(.*)\.\w+$/.exec(this.editor.file)?.[1]; },
    canBeSeveral() { return !this.isGroup && typesOf(this.schema).includes("array") && !["with", "params"].includes(String(this.path.at(-2))); },
    percent() { return this.sliding ?? (typeof this.value === "number" ? 100 * this.value : parseFloat(this.value)); },
    findings() { return this.editor.findingsAt(this.path, !this.isGroup); },
    isUnfilled() { return this.value === "" && this.findings.length > 0 && this.findings.every((each) => each.severity === "error"); },
  },
  methods: {
    async answer(sought: Path | null) {
      if (!this.path.length || !startsWith(sought, this.path)) return;
      this.isUnfolded = true;
      await this.$nextTick();
      if (isSame(sought, this.path) && this.role !== "rule") pointOut(this.$el);
    },
    inner(key: string | number): Schema {
      const { properties, prefixItems, items, additionalProperties } = this.schema;
      const schema = (typeof key === "number" ? prefixItems?.[key] ?? items : properties?.[key] ?? additionalProperties) || {};
      if (!this.takes?.[key]) return schema;
      // A procedure is given expressions, and a rule file plain names.
      const kind = this.takes[key].replace("list of ", ""), isForFile = this.path.at(-3) === "uses";
      const named = !isForFile ? { "x-type": kind } : kind === "number" ? {} : { "x-offers": kind };
      return { ...schema, ...named, "x-expected": kind === "text" ? "the words" : `which ${kind}`, items: { ...schema.items, ...named } };
    },
    set(value: Value) { return this.editor.edit("set", this.path, value); },
    async type(text: string) {
      if (this.path.at(-2) === "words" && text.includes(",")) return this.spread(text.split(",").map((each) => each.trim()).filter(Boolean));
      const isUse = this.path.at(-2) === "uses" && Object.keys(shared.names.file_takes[text] ?? {}).length;
      const takes = takesOf({ [isUse ? "file" : this.key]: text });
      const isId = this.schema["x-name"] === "id" || (this.schema["x-or-words"] && !text.includes(" "));
      await this.set(isUse ? { file: text } : typed(isId ? nameFrom(text) : text, this.schema));
      if (takes) await this.editor.fitArguments(isUse ? this.path : this.path.slice(0, -1), takes);
    },
    // Whoever types "weather, rain" in one box means either word.
    spread(words: string[]) {
      return this.editor.edit("set", this.path.slice(0, -1), (all: string[]) => all.flatMap((each, index) => (index === this.key ? words : [each])));
    },
    async slide(percent: string) {
      await this.set(`${percent}%`);
      this.sliding = null;
    },
    // A change to a game fact or a param starts from what it is now.
    async firstValue(key: string | number) {
      if (key === "steps") return [];
      if (this.path.join() === "players") return { steps: [] };
      const { file, form } = this.editor, isParam = this.schema.propertyNames?.["x-offers"] === "params";
      if (isParam) return (await call("param_values", { file, values: form?.values ?? {} }))[key] ?? 0;
      const now = this.fact && typeof key === "string" ? await call("game_fact", { path: [...this.fact, key] }) : null;
      return isTable(now) ? {} : now ?? blank(this.inner(key), form?.values?.at);
    },
    async add(key: string | number) {
      if (key === "" || Object.hasOwn(this.value ?? {}, key)) return;
      await this.focusAfter(key, this.editor.edit("set", [...this.path, key], () => this.firstValue(key)));
      if (this.role === "rule" && key === "on" && this.value.cooldown === FIRST_COOLDOWN) {
        await this.editor.edit("remove", [...this.path, "cooldown"], null, false);
        notify(`Its cooldown of ${FIRST_COOLDOWN} is removed, so that it reacts every time. More settings can add one.`);
      }
    },
    addSecond() { return this.focusAfter(1, this.set((one: Value) => [one, blank(this.inner(1))])); },
    async focusAfter(key: string | number, adding: Promise<void>) {
      const focused = document.activeElement;
      await adding;
      await this.$nextTick();
      const isTyping = beingTyped.size > 0 || ![focused, document.body].includes(document.activeElement);
      if (!isTyping) document.getElementById(`within-${[...this.path, key].join("-")}`)?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    },
    addNamed() {
      const key = this.key === "players" ? this.newKey.trim() : nameFrom(this.newKey);  // a player goes by the name as it is typed
      this.newKey = "";
      return this.add(key);
    },
    settings() { return this.absent.map((id) => ({ id, label: titled(id), hint: this.inner(id).description })); },
    takesOf(key: string) { return key === "with" ? takesOf(this.value) : undefined; },
  },
});
</script>

<template>
  <div :id="'within-' + path.join('-')" class="field" :class="{ short: isShort, group: isGroup && !isShort, bare: !hasLabel, wrong: findings.length && !isUnfilled }"
    @focusin="isUnfolded ||= !isFolded">
    <label v-if="hasLabel" :for="id">{{ titled(key) }}</label>
    <div class="control">
      <small v-if="hasHelp && isGroup && !isShort"><words :text="schema.description"/></small>
      <a v-if="isFolded" href="" @click.prevent="isUnfolded = true">Show {{ shape === 'list' ? value.length : spaced(keys.slice(0, 6).join(', ')) }}</a>
      <rule-list v-else-if="shape === 'rules'" :schema="schema.additionalProperties || {}" :rules="value ?? {}" :path="path"/>
      <presence v-else-if="path.join() === 'presence' && value?.length === 24" :value="value" :path="path"/>
      <steps v-else-if="shape === 'steps'" :value="value" :path="path"/>
      <template v-else-if="shape === 'record' || shape === 'table'">
        <field v-for="each in keys" :key="each" :schema="inner(each)" :value="value?.[each]" :path="[...path, each]" :takes="takesOf(each)"
          :role="shape === 'table' ? 'entry' : ''" :removable="!!fact || (each in (value ?? {}) && !schema.required?.includes(each))" :fact-path="fact && [...fact, each]"/>
        <borrowed-rules v-if="job" :job="job"/>
        <div v-if="shape === 'record' && absent.length" class="row adder">
          <button v-for="each in atHand" :key="each" class="adder" :title="inner(each).description" :aria-label="`Add ${each} to ${key ?? 'the file'}`" @click="add(each)">+ {{ titled(each) }}</button>
          <picker :load="settings" is-menu placeholder="More settings" :aria-label="'Add to ' + (key ?? 'the file')" @picked="add"/>
        </div>
        <div v-else-if="schema.propertyNames?.['x-offers']" class="row adder">
          <name-picker :kind="schema.propertyNames['x-offers']" :is-open="schema.propertyNames['x-open']" clears
            :placeholder="schema.propertyNames['x-open'] ? 'Choose or name one' : 'Add another'" :aria-label="'Add to ' + key" @entered="add"/>
        </div>
        <form v-else-if="shape === 'table'" class="row adder" @submit.prevent="addNamed">
          <input v-model="newKey" required placeholder="Name a new one" :aria-label="'Add to ' + key"><button v-show="newKey">Add</button>
        </form>
      </template>
      <div v-else-if="shape === 'list'" class="entries">
        <template v-for="(each, index) in (value as Value[])">
          <small v-if="schema['x-ends']" class="end">{{ schema['x-ends'][index] }}</small>
          <field :schema="inner(index)" :value="each" :path="[...path, index]" :removable="value.length > (schema.minItems ?? 0)"/>
        </template>
        <button v-if="(value?.length ?? 0) < (schema.maxItems ?? Infinity)" class="adder" :aria-label="'Add to ' + key" @click="add(value?.length ?? 0)">+ Add</button>
      </div>
      <select v-else-if="shape === 'choice'" :id="id" :value="value" :aria-label="path.join(' ')" @change="set(schema.enum?.[($event.target as HTMLSelectElement).selectedIndex])">
        <option v-for="each in schema.enum" :value="each">{{ KINDS[each] ?? spaced(each) }}</option></select>
      <input v-else-if="shape === 'flag'" :id="id" type="checkbox" :checked="value" @change="set(isTicked($event))">
      <div v-else-if="shape === 'share'" class="row"><input :id="id" type="range" :value="percent" :aria-label="path.join(' ')"
        @input="sliding = Number(textOf($event))" @change="slide(textOf($event))"><output>{{ Math.round(percent) }}%</output></div>
      <div v-else class="row">
        <name-picker v-if="shape === 'name'" :id="id" :kind="schema['x-type'] ?? schema['x-offers'] ?? ''" :value="value" :variables="schema['x-type'] ? {} : undefined"
          :is-open="schema['x-open']" :keeps-words="schema['x-or-words'] || schema['x-offers'] === 'town'" :aria-label="path.join(' ')"
          :placeholder="schema['x-type'] ? schema['x-expected'] : 'Choose, or type to search'" @entered="type"/>
        <condition-sentences v-else-if="shape === 'condition'" :text="String(value ?? '')" :label="path.join(' ')" v-bind="expression" @changed="type"/>
        <text-box v-else :id="id" :value="value" grows :aria-label="path.join(' ')" :placeholder="schema['x-expected']" @entered="type"/>
        <button v-if="canBeSeveral" class="adder" :aria-label="'Add to ' + key" @click="addSecond">+ Add</button>
      </div>
      <small v-if="hasHelp && (!isGroup || isShort)"><words :text="schema.description"/></small>
      <small v-if="isUnfilled">Fill this in.</small>
      <p v-for="found in isUnfilled ? [] : findings" class="finding" :class="found.severity"><words :text="found.message + ' ' + found.help"/></p>
    </div>
    <button v-if="removable" class="remove" :aria-label="'Remove ' + path.join(' ')" title="Remove" @click="editor.edit('remove', path)">✕</button>
  </div>
</template>

<style scoped>
.end { align-self: start; padding-top: 10px; }
</style>
