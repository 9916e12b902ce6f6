<script lang="ts">
// Every place on the map. One's own can be dragged, and a click makes a new one.
import { defineComponent } from "vue";
import { call } from "@/calls";
import { shared, refresh, isOwn } from "@/shared/state";
import { enterAll } from "@/shared/typing";
import { filesChanged, notifyUndoable } from "@/editing/undoing";
import { goTo } from "@/shared/links";
import { type Pin } from "@/shared/map";
import { type Point, type Place, type SpotFault } from "@/calls/content";
import Finding from "@/editing/Finding.vue";
import NamePicker from "@/editing/NamePicker.vue";
import WorldMap from "@/shared/WorldMap.vue";

export default defineComponent({
  components: { Finding, NamePicker, WorldMap },
  data: () => ({
    filter: "", chosen: null as Pin | null, view: null as Point[] | null, spot: null as Point | null, name: "", tag: "",
    judged: null as { spot: Point; fault: SpotFault | null } | null, isJudging: false,
  }),
  computed: {
    fault() { return this.judged?.spot === this.spot ? this.judged?.fault : undefined; },
    misplaced() { return (shared.findings ?? []).filter((each) => each.code === "wrong-place" && isOwn(each.file)); },
    listed() {
      const fits = (each: Place) => `${each.id} ${each.town} ${each.tags}`.toLowerCase().includes(this.filter.toLowerCase().replaceAll(" ", "_"));
      const rank = (each: Place) => (isOwn(each.file) ? 0 : each.file ? 1 : 2);
      return shared.places.filter(fits).sort((one, other) => rank(one) - rank(other)).slice(0, 200);
    },
    pins() {
      const shown = shared.places.filter((each) => isOwn(each.file) || each.id === this.chosen?.id).slice(0, 300);
      const pins = shown.map((each) => ({ ...each, movable: isOwn(each.file), faint: each.id !== this.chosen?.id }));
      return this.spot ? [...pins, { id: "the new place", at: this.spot, movable: true }] : pins;
    },
  },
  watch: { spot: "judge" },
  methods: {
    // One at a time, and another if the pin has moved on meanwhile.
    async judge() {
      if (this.isJudging) return;
      this.isJudging = true;
      try {
        for (let spot; (spot = this.spot) && this.judged?.spot !== spot;) this.judged = { spot, fault: await call("spot_fault", { at: spot }) };
      } finally {
        this.isJudging = false;
      }
    },
    moveTo([x, y]: number[]) {
      this.spot = [x, y];
      (this.$refs.map as InstanceType<typeof WorldMap>).keepInSight(this.spot);
    },
    choose(place: Pin, show = false) {
      if (place.file === undefined) return;
      [this.chosen, this.spot, this.name] = [place, null, ""];
      if (show) this.view = [place.at];
    },
    markCentre() { return this.mark((this.$refs.map as InstanceType<typeof WorldMap>).centre()); },
    async mark(spot: Point) {
      [this.chosen, this.spot] = [null, spot];
      await this.$nextTick();
      (this.$refs.name as HTMLElement).focus();
    },
    async create() {
      await enterAll();
      const values = { at: this.spot, ...(this.tag ? { tags: [this.tag] } : {}) };
      const file = await call("new_file", { kind: "location", name: this.name, values });
      await refresh();
      goTo("edit", { file });
    },
    async move({ file }: Pin, spot: Point) {
      if (!file) return this.mark(spot);
      const { text: before, stamp } = await call("read", { file });
      const text = await call("edited", { text: before, action: "place", path: ["at"], value: spot });
      notifyUndoable(`Moved to ${spot.join(", ")}, and saved.`, (await call("save", { file, text, stamp })).change);
      await filesChanged();
    },
  },
});
</script>

<template>
  <header>
    <div><h1>Places</h1><span class="quiet">Click empty ground to add a place. Drag one of your own to move it.
      {{ shared.about.has_maps ? '' : 'Without map files, the ground is only a sketch.' }}</span></div>
    <button class="primary" @click="markCentre">New place</button>
  </header>
  <div class="split fill narrow-right">
    <world-map ref="map" :pins="pins" :view="view" @spot="mark" @place="choose" @moved="move"/>
    <aside class="stack">
      <form v-if="spot" class="card stack" @submit.prevent="create">
        <b>A new place at {{ spot.join(', ') }}</b>
        <small v-if="fault === undefined" role="status">Checking the ground…</small>
        <div v-else-if="fault" class="finding" role="alert">{{ fault.message }} It may be water, or walled in.
          <button v-if="fault.better.length" type="button" @click="moveTo(fault.better)">Move to the nearest good spot</button></div>
        <label>Name <input ref="name" v-model="name" required></label>
        <label>Kind of place <name-picker kind="place tag" is-open :value="tag" placeholder="None" aria-label="Kind of place" @entered="tag = $event"/></label>
        <div class="row"><button class="primary">Add place</button><button type="button" @click="spot = null">Cancel</button></div>
      </form>
      <div v-if="chosen" class="card">
        <b>{{ titled(chosen.id) }}</b> <span class="quiet">{{ chosen.at.join(', ') }}</span>
        <p><span v-for="each in chosen.tags" class="tag">{{ spaced(each) }}</span></p>
        <a v-if="chosen.file" :href="linkTo('edit', { file: chosen.file })">Open its file</a>
        <span v-else class="quiet">From the catalogue.</span>
      </div>
      <finding v-for="found in misplaced" :found="found">
        <a :href="linkTo('edit', { file: found.file, line: found.line, column: found.column })">Open it</a></finding>
      <input v-model="filter" type="search" placeholder="Find a place" aria-label="Find a place">
      <div class="choices"><button v-for="each in listed" @click="choose(each, true)">
        {{ spaced(each.id) }} <span v-if="isOwn(each.file)" class="tag">yours</span></button></div>
    </aside>
  </div>
</template>
