<script lang="ts">
// The ground, with places and people on it. Leaflet reads a label as HTML, so each is handed over as an element.
import L from "leaflet";
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { shared, isOwn } from "@/shared/state";
import { spaced } from "@/shared/wording";
import { type Pin, type Person } from "@/shared/map";
import { type Point } from "@/calls/content";

interface Name { text: string; x: number; y: number }

const FURTHEST_OUT = -5.5, NAMED_FROM_ZOOM = 1.5, MOST_NAMED_PEOPLE = 6;
const point = ([x, y]: number[]): L.LatLngTuple => [-y - 0.5, x + 0.5];
const tileAt = ({ lat, lng }: L.LatLng): Point => [Math.max(Math.floor(lng), 0), Math.max(Math.floor(-lat), 0)];
const label = (text: string) => Object.assign(document.createElement("span"), { textContent: text });

class Ground extends L.TileLayer {
  getTileUrl({ x, y, z }: L.Coords) { return `ground/${-z}/${x}/${y}`; }
}

export default defineComponent({
  // `view` holds the points to show. `pins` stand out, and one that is `movable` can be dragged.
  props: {
    people: { type: Array as PropType<Person[]>, default: () => [] },
    pins: { type: Array as PropType<Pin[]>, default: () => [] },
    trail: { type: Array as PropType<Point[]> },
    view: { type: Array as PropType<Point[] | null> },
  },
  emits: { spot: (_at: Point) => true, place: (_pin: Pin) => true, person: (_who: Person) => true, moved: (_pin: Pin, _to: Point) => true },
  // Leaflet's objects are kept out of `data`, which would watch all that is in them. `mounted` makes the map.
  setup: () => ({
    map: null as unknown as L.Map, resizing: null as ResizeObserver | null, markers: new Map<string, L.CircleMarker>(),
    placeLayer: L.layerGroup(), nameLayer: L.layerGroup(), pinLayer: L.layerGroup(),
  }),
  data: () => ({ isDrawing: true }),
  mounted() {
    const map = this.map = L.map(this.$refs.ground as HTMLElement, {
      crs: L.CRS.Simple, minZoom: FURTHEST_OUT, maxZoom: 4, zoomSnap: 0.5, attributionControl: false, zoomAnimation: false, fadeAnimation: false,
      renderer: L.canvas({ tolerance: 4 }),
    }).fitBounds([point([400, 200]), point([4700, 3900])]);
    new Ground("", { minZoom: FURTHEST_OUT, minNativeZoom: -3, maxNativeZoom: 0, bounds: [[0, 0], [-4096, 49152]] })
      .on("loading load", (event) => { this.isDrawing = event.type === "loading"; }).addTo(map);
    for (const layer of [this.placeLayer, this.nameLayer, this.pinLayer]) layer.addTo(map);
    const line = L.polyline([], { color: "#d55e00", weight: 2, interactive: false }).addTo(map);
    map.on("click", (event) => this.$emit("spot", tileAt(event.latlng))).on("moveend", this.drawNames);
    this.resizing = new ResizeObserver(() => map.invalidateSize());
    this.resizing.observe(this.$refs.ground as HTMLElement);
    this.$watch(() => shared.places, this.drawPlaces, { immediate: true });
    this.$watch(() => JSON.stringify(this.view), this.fit, { immediate: true });
    this.$watch(() => JSON.stringify(this.pins), this.drawPins, { immediate: true });
    this.$watch("people", this.drawPeople, { immediate: true });
    this.$watch("trail", (trail?: Point[]) => line.setLatLngs((trail ?? []).map(point)));
  },
  beforeUnmount() {
    this.resizing?.disconnect();
    this.map.remove();
  },
  methods: {
    centre() { return tileAt(this.map.getCenter()); },
    shows(points: Point[]) { return points.every((each) => this.map.getBounds().contains(point(each))); },
    keepInSight(at: Point) { this.map.panInside(point(at), { padding: [40, 40] }); },
    fit() {
      if (this.view?.length) this.map.fitBounds(this.view.map(point), { padding: [36, 36], maxZoom: 1.5, animate: false });
    },
    async showTheWorld() {
      this.map.fitBounds([point([0, 0]), point(await call("world_size"))], { animate: false });
    },
    drawPlaces() {
      this.placeLayer.clearLayers();
      for (const place of shared.places) {
        const style = { radius: isOwn(place.file) ? 4 : 2.5, weight: 1, color: "#fff", fillColor: "#5b4a2f", fillOpacity: 0.8 };
        L.circleMarker(point(place.at), { ...style, bubblingMouseEvents: false })
          .bindTooltip(() => label(spaced(place.id) + (place.tags.length ? ` (${spaced(place.tags.slice(0, 4).join(", "))})` : "")))
          .on("click", () => this.$emit("place", place)).addTo(this.placeLayer);
      }
      this.drawNames();
      for (const marker of this.markers.values()) marker.bringToFront();
    },
    // Towns from afar and places from near, as many as fit.
    drawNames() {
      const isNear = this.map.getZoom() >= NAMED_FROM_ZOOM, seen = this.map.getBounds(), drawn: Name[] = [];
      this.nameLayer.clearLayers();
      for (const place of shared.places.filter((each) => each.file && seen.contains(point(each.at)))) {
        const text = isNear ? spaced(place.id) : place.town, { x, y } = this.map.latLngToContainerPoint(point(place.at));
        const collides = (other: Name) =>
          other.text === text || (Math.abs(other.y - y) < 18 && Math.abs(other.x - x) < 3.6 * (other.text.length + text.length));
        if (!text || drawn.some(collides)) continue;
        drawn.push({ text, x, y });
        const icon = L.divIcon({ html: label(text), className: isNear ? "name" : "name town", iconSize: [0, 0] });
        L.marker(point(place.at), { icon, interactive: false, keyboard: false }).addTo(this.nameLayer);
      }
    },
    drawPins() {
      this.pinLayer.clearLayers();
      for (const pin of this.pins) {
        if (pin.area) L.rectangle([point(pin.area), point(pin.area.slice(2))], { color: "#1f5f6b", weight: 1.5, interactive: false }).addTo(this.pinLayer);
        const icon = L.divIcon({ className: pin.faint ? "pin faint" : "pin", iconSize: [18, 18] });
        L.marker(point(pin.at), { icon, title: spaced(pin.id), draggable: pin.movable }).addTo(this.pinLayer)
          .on("click", () => this.$emit("place", pin))
          .on("dragend", (event) => this.$emit("moved", pin, tileAt(event.target.getLatLng())));
      }
    },
    drawPeople() {
      const permanent = this.people.length <= MOST_NAMED_PEOPLE;
      if (permanent !== this.markers.size <= MOST_NAMED_PEOPLE) { // a label cannot change its kind
        for (const marker of this.markers.values()) marker.remove();
        this.markers.clear();
      }
      const gone = new Set(this.markers.keys());
      for (const person of this.people) {
        gone.delete(person.key);
        if (!this.markers.has(person.key)) {
          this.markers.set(person.key, L.circleMarker(point(person.at), { bubblingMouseEvents: false })
            .bindTooltip(label(person.name), { permanent, direction: person.isFaint ? "bottom" : "top", offset: [0, person.isFaint ? 6 : -6] })
            .on("click", () => this.$emit("person", person)).addTo(this.map));
        }
        this.markers.get(person.key)?.setLatLng(point(person.at)).setStyle({
          radius: person.isChosen ? 8 : 5.5, weight: 2, color: person.isChosen ? "#26221c" : "#fff",
          fillColor: person.colour, fillOpacity: person.isFaint ? 0.45 : 1,
        });
      }
      for (const key of gone) {
        this.markers.get(key)?.remove();
        this.markers.delete(key);
      }
    },
  },
});
</script>

<template>
  <div class="map"><div ref="ground" role="application" aria-label="Map. Arrow keys pan, plus and minus zoom."></div>
    <button type="button" class="whole" @click="showTheWorld">Whole world</button>
    <p v-if="isDrawing" class="card quiet">Drawing the ground…</p></div>
</template>

<style scoped>
.whole { position: absolute; z-index: 1000; bottom: 8px; left: 8px; padding: 2px 8px; font-size: 12px; }
</style>
