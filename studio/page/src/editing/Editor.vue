<script lang="ts">
// One file, as a form or as YAML. The text is the truth, and both are views of it.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { shared, refresh, filesOf, isOwn, BUNDLED, type Notice } from "@/shared/state";
import { notify, complain } from "@/shared/notices";
import { startRun } from "@/playing/start";
import { goInstead, goTo, linkTo, type Query } from "@/shared/links";
import { beingTyped } from "@/shared/typing";
import { titled } from "@/shared/wording";
import { type Pin } from "@/shared/map";
import { type Point, type Found } from "@/calls/content";
import { type Path, type Value, type Values, type Action } from "@/calls/editing";
import { EDITOR } from "@/editing/use_editor";
import { forAForm, plainly, unknownOf } from "@/editing/unfilled";
import WorldMap from "@/shared/WorldMap.vue";
import { Draft } from "@/editing/draft";
import { filesChanged, notifyUndoable } from "@/editing/undoing";
import Clashes from "@/editing/Clashes.vue";
import Deleting from "@/editing/Deleting.vue";
import Members from "@/running/Members.vue";
import Missing from "@/editing/Missing.vue";
import Renaming from "@/editing/Renaming.vue";
import ScenarioRuns from "@/editing/ScenarioRuns.vue";
import Finding from "@/editing/Finding.vue";
import YamlText from "@/editing/YamlText.vue";

type StandingPin = Pin & { path: Path };

const PAUSE_MS = 350;
const STANDING = { fixtures: "item", vendors: "vendor", creatures: "creature" };
const spotOf = (holder: Value): Point | null => (Number.isInteger(holder?.at?.[0]) && Number.isInteger(holder.at[1]) ? [holder.at[0], holder.at[1]] : null);
const KINDS: Record<string, string> = { persona: "Character", profession: "Job", location: "Place", rules: "Shared rules", game: "Game facts" };

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  components: { Clashes, Deleting, Finding, Members, Missing, Renaming, ScenarioRuns, WorldMap, YamlText },
  provide() { return { [EDITOR]: this }; },
  data() {
    return {
      draft: new Draft(this.query.file ?? ""), tab: "form", checked: null as string | null, sought: null as Path | null,
      corners: null as Point[] | null, view: null as Point[] | null, KINDS, beingTyped,
      renaming: null as { rule: string } | null, isDeleting: false, ownNotice: null as Notice | null, removal: null as Notice | null,
      tried: null as string | null,  // the text of a scenario when it was run
      pause: 0, isChecking: false, isGone: false,
    };
  },
  computed: {
    file() { return this.draft.file; },
    text() { return this.draft.text; },
    form() { return this.draft.form; },
    entry() { return shared.files?.find((each) => each.file === this.file) ?? { id: this.file, kind: "file", name: "" }; },
    isChanged() { return this.draft.isChanged; },
    isChecked() { return this.checked === this.text && !this.draft.isMoving; },
    verdict() {
      if (beingTyped.size) return "Press Enter to check it";
      if (!this.isChecked) return "Checking…";
      return this.findings.length ? `${this.findings.length} to look at in this file` : "No mistakes in this file";
    },
    findings() {
      const own = this.checked === null ? [] : (shared.findings ?? []).filter((each) => each.file === this.file);
      return own.map((each) => plainly(this.tab === "form" ? forAForm(each) : each, this.values));
    },
    elsewhere() { return (shared.findings ?? []).filter((each) => each.file !== this.file); },
    values(): Values { return this.form?.values ?? {}; },
    spot() { return spotOf(this.values); },
    // What stands there comes first, so that the place's own pin lies on top.
    pins(): StandingPin[] {
      if (!this.spot) return [];
      const movable = isOwn(this.file), standing = Object.entries(STANDING).flatMap(([key, named]) =>
        [this.values[key] ?? []].flat().flatMap((each: Value, index: number) => {
          const at = spotOf(each);
          return at ? [{ id: each[named] || named, at, movable, faint: true, path: [key, index, "at"] }] : [];
        }));
      return [...standing, { id: this.entry.id, at: this.spot, area: this.values.area, movable, path: ["at"] }];
    },
    job() { return filesOf("profession").find((each) => each.id === this.values.profession); },
    player() {
      if (["persona", "population"].includes(this.entry.kind)) return this.entry;
      return this.entry.kind === "profession" ? filesOf("persona").find((each) => each.profession === this.entry.id) : undefined;
    },
  },
  watch: {
    form() { if (!this.form?.values) this.tab = "yaml"; },
    pins(pins: Pin[], before: Pin[]) {
      const spots = pins.map((each) => each.at), haveMoved = spots.join() !== before.map((each) => each.at).join();
      if (haveMoved && !(this.$refs.map as InstanceType<typeof WorldMap> | undefined)?.shows(spots)) this.view = spots;
    },
    text() {
      if (shared.notice === this.removal) shared.notice = null;  // its Undo no longer fits
      clearTimeout(this.pause);
      this.pause = setTimeout(this.check, PAUSE_MS);
    },
  },
  async mounted() {
    addEventListener("keydown", this.onKey);
    addEventListener("focus", this.catchUp);
    this.$watch(() => shared.changes, this.catchUp);
    await this.draft.open();
    if (this.draft.isMissing) return;
    await this.followLink(this.check());
  },
  beforeUnmount() {
    this.isGone = true;
    if (shared.notice === this.ownNotice) shared.notice = null;  // its Undo is for this draft alone
    removeEventListener("keydown", this.onKey);
    removeEventListener("focus", this.catchUp);
    if (this.isChanged || !this.isChecked) call("lint").then((findings) => { shared.findings = findings; });
  },
  methods: {
    unknownOf,
    // A job's rule may be borrowed, and so not in its text. A link's line is one of the saved file.
    async followLink(checking: Promise<void>) {
      const { rule, line, column = 0 } = this.query;
      if (!this.form?.values) return line && this.showLine(Number(line));
      if (rule && (this.entry.kind === "profession" || this.values.rules?.[rule])) this.sought = ["rules", rule];
      else if (line) {
        if (!column) await checking;  // a line can hold many settings, and the one with a mistake is meant
        const found = column ? undefined : this.findings.find((each) => each.line === Number(line));
        this.sought = found?.path ?? await call("path_at", { text: this.draft.saved.text, line: Number(line), column: Number(column) });
      }
    },
    async makeItem(name: string) {
      const item = { graphics: [""] };
      if (this.entry.kind === "game") {
        await this.edit("set", ["items", name], item);
        this.sought = ["items", name];
        return;
      }
      const file = await call("new_file", { kind: "game", name, values: { items: { [name]: item } } });
      await refresh();
      goTo("edit", { file });
    },
    async makeProcedure(name: string, path?: Path | null) {
      if (path?.at(-1) === "do") await this.fitArguments(path.slice(0, -1), {});
      const file = await call("new_file", { kind: "procedure", name, values: { steps: [] } });
      await refresh();
      goTo("edit", { file });
    },
    async catchUp() { if (this.form) await this.draft.catchUp().catch(complain); },
    async toForm() {
      await this.draft.redrawn();
      if (this.form?.values) this.tab = "form";
      else notify("The YAML has a mistake that must be mended before a form can show it.", { bad: true });
    },
    // An edit that is still on its way would replace whatever is typed meanwhile.
    async toYaml() {
      await this.draft.settled();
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
        while (this.checked !== this.text && !this.isGone) {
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
    async edit(action: Action, path: Path, value: Value = null, removes = action === "remove") {
      const movesThePlace = this.entry.kind === "location" && action === "set" && path[0] === "at";
      const made = await this.draft.edit(movesThePlace ? "place" : action, path, value);
      if (!made || !removes || this.isGone) return;
      notify("It is removed.", { undo: () => this.draft.replace(made.after, made.before).catch(complain) });
      this.ownNotice = this.removal = shared.notice;
    },
    // A rule's `with` gets a box for each thing that its new procedure takes.
    async fitArguments(path: Path, takes: Record<string, string>) {
      const { with: given, on } = path.reduce<Values>((inner, key) => inner[key], this.values);
      const usual: Values = { text: '"Good day!"', number: 1, thing: on && "event.source" };
      const fitted = Object.fromEntries(Object.keys(takes).map((name) => [name, given?.[name] ?? usual[takes[name]] ?? (takes[name].startsWith("list of") ? [] : "")]));
      await this.edit("rewrite", path, (holder: Values) => ({ ...holder, with: Object.keys(fitted).length ? fitted : undefined }));
    },
    move(pin: Pin, spot: Point) { return this.edit("set", (pin as StandingPin).path, spot); },
    async clickMap(spot: Point) {
      if (!this.corners) return;
      this.corners.push(spot);
      if (this.corners.length < 2) return;
      const [[x1, y1], [x2, y2]] = this.corners;
      this.corners = null;
      await this.edit("set", ["area"], [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]);
    },
    onKey(event: KeyboardEvent) {
      const isInABox = (event.target as HTMLElement).matches("input, textarea, [contenteditable]");
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isInABox && shared.notice === this.removal) this.removal?.undo?.();
      if (!((event.ctrlKey || event.metaKey) && event.key === "s" && isOwn(this.file))) return;
      event.preventDefault();
      this.save().catch(complain);
    },
    async save() {
      if (!await this.draft.save()) return;
      notify("Saved.");
      await refresh();
    },
    async discard() {
      const { draft } = this, text = await draft.discard(), saved = draft.text;
      const undo = async () => {
        shared.notice = null;
        await draft.replace(saved, text);
      };
      notify("Your changes are discarded. History has them.", this.isGone ? {} : { undo });
      this.ownNotice = shared.notice;
    },
    fix({ fix }: Found) { return fix && this.draft.replace(this.checked ?? "", fix.text); },
    renameRule(rule: string) { this.renaming = { rule }; },
    async renamed({ change, file }: { change: number; file: string }) {
      const old = this.file;
      this.renaming = null;
      notifyUndoable("It is renamed.", change, () => location.hash === linkTo("edit", { file }) && goInstead("edit", { file: old }));
      if (file !== old) goInstead("edit", { file });
      await filesChanged();
    },
    async remove() {
      const { file, entry } = this;
      this.isDeleting = false;
      await this.draft.discard();
      const change = await call("remove", { file, stamp: this.draft.saved.stamp });
      goInstead({ profession: "jobs", location: "places", persona: "people" }[entry.kind] ?? "files");
      notifyUndoable(`${entry.name || titled(entry.id)} is deleted.`, change);
      await filesChanged();
    },
    async copy() {
      const file = this.file.replace(BUNDLED, "");
      await call("save", { file, text: this.text, stamp: "" });
      await refresh();
      notify("This copy is yours, and takes the place of Anima's.");
      goTo("edit", { file });
    },
    async play() {
      this.tried = null;
      await this.draft.settled();
      if (this.isChanged) await this.save();
      await this.$nextTick();
      if (this.isChanged) return;
      if (this.player) await startRun(this.player.id);
      else this.tried = this.text;
    },
  },
});
</script>

<template>
  <missing v-if="draft.isMissing" :file="file"/>
  <header v-else>
    <div><h1>{{ entry.name || titled(entry.id) }}</h1>
      <span class="quiet">{{ KINDS[entry.kind] ?? titled(entry.kind) }} · {{ file.replace(BUNDLED, '') }}{{ isChanged ? ' · not saved yet' : '' }}</span></div>
    <div class="tabs"><button :aria-pressed="tab === 'form'" @click="toForm">Form</button><button :aria-pressed="tab === 'yaml'" @click="toYaml">YAML</button></div>
    <template v-if="isOwn(file)">
      <button :disabled="!isChanged" @click="discard">Discard changes</button>
      <button :class="{ primary: isChanged }" title="Ctrl+S" @click="save">Save</button>
    </template>
    <button v-else-if="!['rules', 'game', 'manifest'].includes(entry.kind)" @click="copy">Make my own copy</button>
    <button v-if="player" class="primary play" @click="play">{{ isChanged ? 'Save and play' : 'Play' }}</button>
    <button v-else-if="entry.kind === 'scenario' && isOwn(file)" class="primary play" @click="play">{{ isChanged ? 'Save and run' : 'Run' }}</button>
  </header>
  <clashes v-if="draft.outside" :pieces="draft.pieces" @resolved="draft.resolve($event)"/>
  <div v-if="form" class="split fill" :class="{ 'narrow-right': !spot }">
    <fieldset v-if="tab === 'form'" class="card form" :class="{ locked: !isOwn(file) }" :disabled="!isOwn(file)" :inert="draft.shifting > 0" aria-label="Form">
      <field :schema="form.schema" :value="form.values" :path="[]"/>
    </fieldset>
    <yaml-text v-else ref="yaml" :file="file" :text="text" :findings="findings" :read-only="!isOwn(file)" @typed="draft.type($event)"/>
    <aside class="stack">
      <p v-if="!isOwn(file)" class="card quiet">This file comes with Anima, so it can only be read.
        {{ ['rules', 'game'].includes(entry.kind) ? 'The guide says how to change its entries, under Content.' : 'To change it, make your own copy.' }}</p>
      <template v-else>
        <p role="status" class="card" :class="{ fine: isChecked && !findings.length }">{{ verdict }}</p>
        <scenario-runs v-if="tried === text" :only="file"/>
        <finding v-for="found in findings" :key="[found.line, found.column, found.message].join()" :found="found">
          <button v-if="found.fix" class="primary" :disabled="!isChecked" @click="fix(found)">{{ found.fix.label }}</button>
          <button v-if="unknownOf(found, 'item')" :disabled="!isChecked" @click="makeItem(unknownOf(found, 'item')!)">Make this item</button>
          <button v-if="unknownOf(found, 'procedure')" :disabled="!isChecked" @click="makeProcedure(unknownOf(found, 'procedure')!, found.path)">Make this procedure</button>
          <button v-if="tab === 'form' && found.path?.length" @click="sought = [...found.path]">Show me</button>
          <button v-else @click="showLine(found.line)">Line {{ found.line }}</button>
        </finding>
        <a v-if="elsewhere.length" href="#mistakes">{{ elsewhere.length }} to look at in other files</a>
      </template>
      <p v-if="job" class="card">Its rules belong to its job: <a :href="linkTo('edit', { file: job.file })">{{ spaced(job.id) }}</a>.</p>
      <template v-if="spot">
        <div v-if="isOwn(file)" class="row"><button :aria-pressed="corners !== null" @click="corners = corners ? null : []">Draw its area</button>
          <small>{{ !corners ? 'Drag the pin to move it.' : corners.length ? 'Now click the opposite corner.' : 'Click one corner.' }}</small></div>
        <small v-if="isOwn(file) && (values.fixtures || values.vendors || values.creatures)">What stands here moves with the place. To move one thing alone, drag its blue pin or type its At.</small>
        <world-map ref="map" :pins="pins" :view="view" @moved="move" @spot="clickMap" @place="clickMap($event.at)"/>
      </template>
      <members v-if="entry.kind === 'population'" :id="entry.id"/>
      <div v-if="isOwn(file)" class="row wraps about-file">
        <a :href="linkTo('history', { file })">Earlier versions</a>
        <button v-if="entry.kind !== 'manifest'" @click="renaming = { rule: '' }">Rename this file</button>
        <button class="delete" @click="isDeleting = true">Delete this file</button>
      </div>
    </aside>
  </div>
  <renaming v-if="renaming" :file="file" :rule="renaming.rule" :old="renaming.rule || entry.id" :is-changed="isChanged"
    :save-first="() => draft.save()" @renamed="renamed" @closed="renaming = null"/>
  <deleting v-if="isDeleting" :file="file" @confirmed="remove" @closed="isDeleting = false"/>
</template>

<style scoped>
/* As wide with either label, so that the buttons beside it stay where they are. */
.play { width: 9em; }
.about-file { margin-top: auto; justify-content: end; }
.about-file a { flex-basis: 100%; text-align: right; }
</style>
