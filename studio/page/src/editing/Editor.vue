<script lang="ts">
// One file, as a form or as YAML. The text is the truth, and both are views of it.
import { defineComponent, markRaw, type PropType } from "vue";
import { call, Conflict } from "@/calls";
import { shared, refresh, filesOf, isOwn, BUNDLED } from "@/shared/state";
import { notify, complain } from "@/shared/notices";
import { goTo, type Query } from "@/shared/links";
import { startRun } from "@/playing/start";
import { beingTyped, enterAll } from "@/shared/typing";
import { titled } from "@/shared/wording";
import { type Pin } from "@/shared/map";
import { type Point, type Found } from "@/calls/content";
import { type Path, type Value, type Values, type Saved, type Form, type Action } from "@/calls/editing";
import { EDITOR } from "@/editing/use_editor";
import { movesOf } from "@/editing/moves";
import WorldMap from "@/shared/WorldMap.vue";
import Finding from "@/editing/Finding.vue";
import YamlText from "@/editing/YamlText.vue";

const PAUSE_MS = 350;
const KINDS: Record<string, string> = { persona: "Character", profession: "Job", location: "Place", rules: "Shared rules", game: "Game facts" };

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { Finding, WorldMap, YamlText },
  provide() { return { [EDITOR]: this }; },
  data: () => ({
    saved: null as Saved | null, text: "", form: null as Form | null, tab: "form", checked: null as string | null, conflict: "",
    corners: null as Point[] | null, view: null as Point[] | null, KINDS, beingTyped,
    edits: Promise.resolve(), pause: 0, isChecking: false, waiting: 0, shifting: 0, isGone: false,
  }),
  computed: {
    file() { return this.query.file ?? ""; },
    entry() { return shared.files?.find((each) => each.file === this.file) ?? { id: this.file, kind: "file", name: "" }; },
    isChanged() { return this.saved !== null && (this.text !== this.saved.text || this.isMoving); },
    isMoving() { return beingTyped.size + this.waiting > 0; },
    isChecked() { return this.checked === this.text; },
    findings() { return this.checked === null ? [] : (shared.findings ?? []).filter((each) => each.file === this.file); },
    elsewhere() { return (shared.findings ?? []).filter((each) => each.file !== this.file); },
    values(): Values { return this.form?.values ?? {}; },
    spot(): Point | null { return this.values.at?.slice?.(0, 2).every(Number.isInteger) ? this.values.at.slice(0, 2) : null; },
    pins(): Pin[] { return this.spot ? [{ id: this.entry.id, at: this.spot, area: this.values.area, movable: isOwn(this.file) }] : []; },
    job() { return filesOf("profession").find((each) => each.id === this.values.profession); },
    player() {
      if (["persona", "population"].includes(this.entry.kind)) return this.entry;
      return this.entry.kind === "profession" ? filesOf("persona").find((each) => each.profession === this.entry.id) : undefined;
    },
  },
  watch: {
    isChanged(isChanged) { shared.unsaved = isChanged; },
    text() {
      clearTimeout(this.pause);
      this.pause = setTimeout(this.check, PAUSE_MS);
    },
  },
  async mounted() {
    addEventListener("keydown", this.onKey);
    addEventListener("focus", this.catchUp);
    await this.take(await call("read", { file: this.file }));
    this.view = this.spot && [this.spot];
    if (this.query.line && !this.values.rules?.[this.query.rule]) await this.showLine(Number(this.query.line));
  },
  beforeUnmount() {
    this.isGone = true;
    removeEventListener("keydown", this.onKey);
    removeEventListener("focus", this.catchUp);
    if (this.isChanged || !this.isChecked) call("lint").then((findings) => { shared.findings = findings; });
  },
  methods: {
    async take(saved: Saved) {
      [this.saved, this.conflict] = [saved, ""];
      await this.show(saved.text);
    },
    async show(text: string) {
      this.text = text;
      const form = await call("form", { file: this.file, text });
      if (text === this.text || !this.form) this.form = markRaw(form);
      if (!this.form?.values) this.tab = "yaml";
    },
    async reload() { await this.take(await call("read", { file: this.file })); },
    async catchUp() {
      const saved = this.saved && await call("read", { file: this.file }).catch(() => null);
      if (saved && !this.isChanged) await this.take(saved);
    },
    async toForm() {
      this.tab = "form";
      await this.show(this.text);
      if (!this.form?.values) notify("The YAML has a mistake that must be mended before a form can show it.", { bad: true });
    },
    // An edit that is still on its way would replace whatever is typed meanwhile.
    async toYaml() {
      await this.settled();
      this.tab = "yaml";
    },
    async showLine(line: number) {
      await this.toYaml();
      await this.$nextTick();
      (this.$refs.yaml as InstanceType<typeof YamlText>).show(line);
    },
    // One check at a time, and another if the text has moved on meanwhile.
    async check() {
      if (this.isChecking) return;
      this.isChecking = true;
      try {
        while (!this.isChecked && !this.isGone) {
          const { file, text } = this;
          const findings = await call("lint", isOwn(file) ? { file, text } : {});
          if (!this.isGone) [shared.findings, this.checked] = [findings, text];
        }
      } catch (error) {
        complain(error);
      }
      this.isChecking = false;
    },
    findingsAt(path: Path, orInside: boolean) {
      const isThere = (found: Found) => path.every((key, depth) => found.path?.[depth] === key) && (orInside || found.path?.length === path.length);
      return path.length ? this.findings.filter(isThere) : [];
    },
    edit(action: Action, path: Path, value: Value = null) {
      // Until a list is redrawn without an entry, its boxes stand for the wrong ones.
      const shifts = action !== "set" && typeof path.at(-1) === "number" ? 1 : 0;
      const apply = async () => {
        const latest = path.reduce<Value>((inner, key) => inner?.[key], this.values);
        await this.show(await call("edited", { text: this.text, action, path, value: typeof value === "function" ? await value(latest) : value }));
      };
      this.waiting++;
      this.shifting += shifts;
      this.edits = this.edits.then(apply).catch(complain).finally(() => {
        this.waiting--;
        this.shifting -= shifts;
      });
      return this.edits;
    },
    // All that was typed is in the text. One click can make several edits, each asked for when the last is done.
    async settled() {
      await enterAll();
      for (let last; last !== this.edits;) await (last = this.edits);
    },
    // A rule's `with` gets a box for each thing that its new procedure takes.
    async fitArguments(path: Path, takes: Record<string, string>) {
      const given = path.reduce<Values>((inner, key) => inner[key], this.values).with;
      const fitted = Object.fromEntries(Object.keys(takes).map((name) => [name, given?.[name] ?? { text: '"Good day!"', number: 1 }[takes[name]] ?? (takes[name].startsWith("list of") ? [] : "")]));
      if (Object.keys(fitted).length) await this.edit("set", [...path, "with"], fitted);
      else if (given) await this.edit("remove", [...path, "with"]);
    },
    move(spot: Point) { for (const [path, value] of movesOf(this.values, spot)) this.edit("set", path, value); },
    async clickMap(spot: Point) {
      if (!this.corners) return;
      this.corners.push(spot);
      if (this.corners.length < 2) return;
      const [[x1, y1], [x2, y2]] = this.corners;
      this.corners = null;
      await this.edit("set", ["area"], [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]);
    },
    onKey(event: KeyboardEvent) {
      if (!((event.ctrlKey || event.metaKey) && event.key === "s" && isOwn(this.file))) return;
      event.preventDefault();
      this.save().catch(complain);
    },
    async save() {
      await this.settled();
      try {
        this.saved = await call("save", { file: this.file, text: this.text, stamp: this.saved?.stamp ?? "" });
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        this.conflict = error.message;
        return;
      }
      notify("Saved.");
      refresh();
    },
    async undo() {
      await this.settled();
      if (this.isChanged) return this.reload();
      const earlier = await call("undo", { file: this.file });
      notify(earlier ? "The last save is undone." : "The new file is removed again.");
      await (earlier ? this.take(earlier) : goTo("people"));
      await refresh();
    },
    async remove() {
      const { file, entry } = this;
      await call("remove", { file, stamp: this.saved?.stamp ?? "" });
      const undo = async () => {
        await call("undo", { file });
        notify("It is back.");
        await refresh();
      };
      [shared.unsaved, this.checked] = [false, null];
      await refresh();
      goTo({ profession: "jobs", location: "places", persona: "people" }[entry.kind] ?? "files");
      notify(`${entry.name || titled(entry.id)} is deleted.`, { undo });
    },
    async copy() {
      const file = this.file.replace(BUNDLED, "");
      await call("save", { file, text: this.text, stamp: "" });
      await refresh();
      notify("This copy is yours, and takes the place of Anima's.");
      goTo("edit", { file });
    },
    async play() {
      await this.settled();
      if (this.isChanged) await this.save();
      await this.$nextTick();
      if (!this.isChanged && this.player) await startRun(this.player.id);
    },
  },
});
</script>

<template>
  <header>
    <div><h1>{{ entry.name || titled(entry.id) }}</h1>
      <span class="quiet">{{ KINDS[entry.kind] ?? titled(entry.kind) }} · {{ file.replace(BUNDLED, '') }}{{ isChanged ? ' · not saved yet' : '' }}</span></div>
    <div class="tabs"><button :aria-pressed="tab === 'form'" @click="toForm">Form</button><button :aria-pressed="tab === 'yaml'" @click="toYaml">YAML</button></div>
    <template v-if="isOwn(file)">
      <button :disabled="!isChanged && !saved?.can_undo" @click="undo">{{ isChanged ? 'Discard changes' : 'Undo last save' }}</button>
      <button :class="{ primary: isChanged }" title="Ctrl+S" @click="save">Save</button>
    </template>
    <button v-else-if="!['rules', 'game', 'manifest'].includes(entry.kind)" @click="copy">Make my own copy</button>
    <button v-if="player" class="primary" @click="play">{{ isChanged ? 'Save and play' : 'Play' }}</button>
  </header>
  <p v-if="conflict" class="finding error" role="alert">{{ conflict }} Copy what you want to keep from YAML, and then
    <button @click="reload">Load the changed file</button></p>
  <div v-if="form" class="split fill" :class="{ 'narrow-right': !spot }">
    <fieldset v-if="tab === 'form'" class="card form" :class="{ locked: !isOwn(file) }" :disabled="!isOwn(file)" :inert="shifting > 0" aria-label="Form">
      <field :schema="form.schema" :value="form.values" :path="[]"/>
    </fieldset>
    <yaml-text v-else ref="yaml" :file="file" :text="text" :findings="findings" :read-only="!isOwn(file)" @typed="text = $event"/>
    <aside class="stack">
      <p v-if="!isOwn(file)" class="card quiet">This file comes with Anima, so it can only be read.
        {{ ['rules', 'game'].includes(entry.kind) ? 'The guide says how to change its entries, under Content.' : 'To change it, make your own copy.' }}</p>
      <template v-else>
        <p role="status" class="card" :class="{ fine: isChecked && !isMoving && !findings.length }">
          {{ beingTyped.size ? 'Press Enter to check it' : !isChecked || isMoving ? 'Checking…' : findings.length ? findings.length + ' to look at in this file' : 'No mistakes in this file' }}</p>
        <finding v-for="found in findings" :found="found">
          <button v-if="found.fixed && isChecked" class="primary" @click="show(found.fixed)">Fix it</button>
          <button @click="showLine(found.line)">Line {{ found.line }}</button>
        </finding>
        <a v-if="elsewhere.length" href="#mistakes">{{ elsewhere.length }} to look at in other files</a>
      </template>
      <p v-if="job" class="card">Its rules belong to its job: <a :href="linkTo('edit', { file: job.file })">{{ spaced(job.id) }}</a>.</p>
      <template v-if="spot">
        <div v-if="isOwn(file)" class="row"><button :aria-pressed="corners !== null" @click="corners = corners ? null : []">Draw its area</button>
          <small>{{ !corners ? 'Drag the pin to move it.' : corners.length ? 'Now click the opposite corner.' : 'Click one corner.' }}</small></div>
        <world-map :pins="pins" :view="view" @moved="(pin, to) => move(to)" @spot="clickMap" @place="clickMap($event.at)"/>
      </template>
      <button v-if="isOwn(file)" class="delete" @click="remove">Delete this file</button>
    </aside>
  </div>
</template>
