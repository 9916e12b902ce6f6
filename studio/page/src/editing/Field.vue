<script lang="ts">
// A form for any value, drawn from its schema. It holds nothing itself: each change is an edit of the file's text.
import { defineComponent, type PropType } from "vue";
import { shared } from "@/shared/state";
import { type Path, type Schema, type Value, type Values } from "@/calls/editing";
import { useEditor } from "@/editing/use_editor";
import { blank, isTable, typed, typesOf } from "@/editing/values";
import ConditionMenus from "@/editing/ConditionMenus.vue";
import RuleList from "@/editing/RuleList.vue";

const takesOf = (holder?: Values) => shared.names.takes[holder?.do] ?? shared.names.file_takes[holder?.file];
const FIRST = ["about", "trade", "rules"], CHIEF = [...FIRST, "activities", "members", "steps", "given", "expect"];

export default defineComponent({
  // `role` is "rule" inside a rule's card, and "entry" for a name that the author chose. `takes` types a `with`.
  props: {
    schema: { type: Object as PropType<Schema>, required: true },
    value: { type: null as unknown as PropType<Value> },
    path: { type: Array as PropType<Path>, required: true },
    removable: { type: Boolean },
    role: { type: String },
    takes: { type: Object as PropType<Record<string, string>> },
  },
  components: { ConditionMenus, RuleList },
  setup: () => ({ editor: useEditor() }),
  data: () => ({ newKey: "", hasMenus: false, sliding: null as number | null, isUnfolded: false }),
  computed: {
    key() { return this.path.at(-1) as string | number; },
    id() { return `field-${this.path.join("-")}`; },
    shape() {
      const value = this.value ?? blank(this.schema), name = this.schema["x-name"];
      if (Array.isArray(value)) return "list";
      if (isTable(value)) return name === "rules" ? "rules" : this.schema.properties ? "record" : "table";
      if (this.schema.enum) return "choice";
      if (typesOf(this.schema).join() === "boolean") return "flag";
      if (name === "share") return "share";
      return name === "condition" && this.path.at(-2) !== "with" ? "condition" : "text";
    },
    hasLabel() { return typeof this.key === "string" && this.role !== "rule"; },
    hasHelp() { return this.hasLabel && this.role !== "entry"; },
    isGroup() { return ["list", "record", "table", "rules"].includes(this.shape); },
    isShort() {
      const holdsWords = ["string", "integer"].includes(typesOf(this.schema.items ?? {})[0]);
      return this.shape === "list" && holdsWords && (this.value ?? []).every((each: Value) => !isTable(each) && String(each).length < 26);
    },
    isFolded() {
      const isBulky = this.path.length === 1 && this.isGroup && !this.isShort && JSON.stringify(this.value ?? "").length > 60;
      return isBulky && !this.isUnfolded && !CHIEF.includes(String(this.key)) && !this.editor.findingsAt(this.path, true).length;
    },
    keys() {
      const rank = (key: string) => (this.path.length ? 0 : FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : 0);
      return [...new Set([...Object.keys(this.value ?? {}), ...this.schema.required ?? []])].sort((one, other) => rank(one) - rank(other));
    },
    absent() { return Object.keys(this.schema.properties ?? {}).filter((key) => !this.keys.includes(key)); },
    shown() { return this.schema["x-refers"] === "text" ? String(this.value).replace(/^"([^"\\]*)"$/, "$1") : this.value; },
    percent() { return this.sliding ?? (typeof this.value === "number" ? 100 * this.value : parseFloat(this.value)); },
    findings() { return this.editor.findingsAt(this.path, !this.isGroup); },
  },
  methods: {
    inner(key: string | number): Schema {
      const { properties, prefixItems, items, additionalProperties } = this.schema;
      const schema = (typeof key === "number" ? prefixItems?.[key] ?? items : properties?.[key] ?? additionalProperties) || {};
      if (!this.takes?.[key]) return schema;
      const kind = this.takes[key].replace("list of ", ""), named = { "x-refers": kind, "x-expected": kind === "text" ? "the words" : `which ${kind}` };
      return { ...schema, ...named, items: { ...schema.items, ...named } };
    },
    set(value: Value) { return this.editor.edit("set", this.path, value); },
    async type(text: string) {
      const isUse = this.path.at(-2) === "uses" && Object.keys(shared.names.file_takes[text] ?? {}).length;
      const takes = takesOf({ [isUse ? "file" : this.key]: text });
      await this.set(isUse ? { file: text } : typed(text, this.schema));
      if (takes) await this.editor.fitArguments(isUse ? this.path : this.path.slice(0, -1), takes);
    },
    async slide(percent: string) {
      await this.set(`${percent}%`);
      this.sliding = null;
    },
    async add(key: string | number) {
      this.newKey = "";
      if (Object.hasOwn(this.value ?? {}, key)) return;
      await this.editor.edit("set", [...this.path, key], blank(this.inner(key)));
      await this.$nextTick();
      document.getElementById(`field-${[...this.path, key].join("-")}`)?.focus();
    },
    takesOf(key: string) { return key === "with" ? takesOf(this.value) : undefined; },
  },
});
</script>

<template>
  <div class="field" :class="[shape, { short: isShort, group: isGroup && !isShort, bare: !hasLabel, wrong: findings.length }]"
    @focusin="isUnfolded ||= !isFolded">
    <label v-if="hasLabel" :for="id">{{ titled(key) }}</label>
    <div class="control">
      <small v-if="hasHelp && isGroup && !isShort"><words :text="schema.description"/></small>
      <a v-if="isFolded" href="" @click.prevent="isUnfolded = true">Show {{ shape === 'list' ? value.length : spaced(keys.slice(0, 6).join(', ')) }}</a>
      <rule-list v-else-if="shape === 'rules'" :schema="schema.additionalProperties || {}" :rules="value ?? {}" :path="path"/>
      <template v-else-if="shape === 'record' || shape === 'table'">
        <field v-for="each in keys" :key="each" :schema="inner(each)" :value="value?.[each]" :path="[...path, each]" :takes="takesOf(each)"
          :role="shape === 'table' ? 'entry' : ''" :removable="!schema.required?.includes(each)"/>
        <form v-if="shape === 'table' || absent.length" class="row adder" @submit.prevent="add(newKey.trim())">
          <input v-if="shape === 'table'" v-model="newKey" required placeholder="Add another" :aria-label="'Add to ' + key"
            :list="'names-' + (schema.propertyNames?.['x-refers'] ?? key)">
          <select v-else v-model="newKey" required :aria-label="'Add to ' + (key ?? 'the file')"><option value="" disabled>More settings</option>
            <option v-for="each in absent" :value="each">{{ titled(each) }}: {{ briefly(inner(each).description) }}</option></select>
          <button v-show="newKey">Add</button>
        </form>
      </template>
      <div v-else-if="shape === 'list'" class="entries">
        <field v-for="(each, index) in (value as Value[])" :schema="inner(index)" :value="each" :path="[...path, index]" :removable="value.length > (schema.minItems ?? 0)"/>
        <button v-if="(value?.length ?? 0) < (schema.maxItems ?? Infinity)" class="adder" :aria-label="'Add to ' + key" @click="add(value?.length ?? 0)">+ Add</button>
      </div>
      <select v-else-if="shape === 'choice'" :id="id" :value="value" :aria-label="path.join(' ')" @change="set(schema.enum?.[($event.target as HTMLSelectElement).selectedIndex])">
        <option v-for="each in schema.enum" :value="each">{{ spaced(each) }}</option></select>
      <input v-else-if="shape === 'flag'" :id="id" type="checkbox" :checked="value" @change="set(isTicked($event))">
      <div v-else-if="shape === 'share'" class="row"><input :id="id" type="range" :value="percent" :aria-label="path.join(' ')"
        @input="sliding = Number(textOf($event))" @change="slide(textOf($event))"><output>{{ Math.round(percent) }}%</output></div>
      <div v-else class="row">
        <text-box :id="id" :value="shown" grows :list="'names-' + schema['x-refers']" :aria-label="path.join(' ')" :placeholder="schema['x-expected']" @entered="type"/>
        <button v-if="shape === 'condition'" :aria-expanded="hasMenus" @click="hasMenus = !hasMenus">Build it from menus</button>
      </div>
      <condition-menus v-if="hasMenus" :condition="value" @built="set($event); hasMenus = false"/>
      <small v-if="hasHelp && (!isGroup || isShort)"><words :text="schema.description"/></small>
      <p v-for="found in findings" class="finding" :class="found.severity"><words :text="found.message + ' ' + found.help"/></p>
    </div>
    <button v-if="removable" class="remove" :aria-label="'Remove ' + path.join(' ')" title="Remove" @click="editor.edit('remove', path)">✕</button>
  </div>
</template>
