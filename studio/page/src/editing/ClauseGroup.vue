<script lang="ts">
// Clauses with "and" or "or" between them.
import { defineComponent, type PropType } from "vue";
import type { Joiner, Part } from "@/calls/conditions";

export default defineComponent({
  name: "ClauseGroup",
  props: {
    part: { type: Object as PropType<Part>, required: true },
    path: { type: Array as PropType<number[]>, required: true },
    opened: { type: String },  // the path of the clause that is being changed
    onOpen: { type: Function as PropType<(path: number[], part?: Part, joiner?: Joiner) => unknown>, required: true },
    onChange: { type: Function as PropType<(path: number[], joiner: Joiner | null) => unknown>, required: true },
  },
});
</script>

<template>
  <div v-if="part.parts" class="clauses" :class="{ inner: path.length }">
    <template v-for="(each, at) in part.parts" :key="at">
      <select v-if="at" :value="part.joiner" aria-label="Joined by" @change="onChange([...path, at], textOf($event) as Joiner)">
        <option value="&&">and</option><option value="||">or</option></select>
      <clause-group :part="each" :path="[...path, at]" :opened="opened" @open="onOpen" @change="onChange"/>
    </template>
    <button v-if="path.length" class="adder" aria-label="Add a clause to this group" @click="onOpen(path, undefined, part.joiner)">+ {{ part.joiner === '&&' ? 'and' : 'or' }}</button>
  </div>
  <div v-else class="clause" :class="{ opened: opened === path.join() }">
    <button class="words" title="Change this clause" @click="onOpen(path, part)">{{ part.words }}</button>
    <button class="remove" :aria-label="'Remove the clause: ' + part.words" title="Remove" @click="onChange(path, null)">✕</button>
  </div>
</template>
