<script lang="ts">
// A page of the manual.
import { defineComponent, type PropType } from "vue";
import { call } from "@/calls";
import { linkTo, type Query } from "@/shared/links";

const slug = (words: string) => words.toLowerCase().replace(/[^\w\s-]/g, "").trim().replace(/\s+/g, "-");

export default defineComponent({
  props: { query: { type: Object as PropType<Query>, required: true } },
  data: () => ({ pages: {} as Record<string, string> }),
  async mounted() {
    const name = this.query.name ?? "studio", { html, pages } = await call("page", { name }), article = this.$refs.article as HTMLElement;
    this.pages = pages;
    article.innerHTML = html;  // the manual comes with Anima, and holds nothing that a user wrote
    for (const link of article.querySelectorAll("a")) {
      const [, page, heading] = link.getAttribute("href")?.match(/^(?:\.\.\/)?([\w/-]+(?=\.md))?(?:\.md)?(?:#(.*))?$/) ?? [];
      if (page || heading) link.href = linkTo("guide", { name: page ?? name, heading: heading ?? "" });
      else link.target = "_blank";
    }
    [...article.querySelectorAll("h2, h3")].find((each) => slug(each.textContent) === slug(this.query.heading ?? ""))?.scrollIntoView();
  },
});
</script>

<template>
  <div class="split fill narrow-right">
    <article ref="article" class="card"></article>
    <aside class="choices" aria-label="Pages of the guide"><a v-for="(title, name) in pages" :href="linkTo('guide', { name })">{{ title.replaceAll('`', '') }}</a></aside>
  </div>
</template>
