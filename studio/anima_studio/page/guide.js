// The manual, and the search of it and of the catalogue.
import { call, linkTo } from "./shared.js";

const slug = (words) => words.toLowerCase().replace(/[^\w\s-]/g, "").trim().replace(/\s+/g, "-");

export const Guide = {
  props: ["page", "query"],
  data: () => ({ pages: {} }),
  async mounted() {
    const name = this.query.name ?? "studio", { html, pages } = await call("page", { name }), article = this.$refs.article;
    this.pages = pages;
    article.innerHTML = html;  // the manual comes with Anima, and holds nothing that a user wrote
    for (const link of article.querySelectorAll("a")) {
      const [, page, heading] = link.getAttribute("href").match(/^(?:\.\.\/)?([\w/-]+(?=\.md))?(?:\.md)?(?:#(.*))?$/) ?? [];
      if (page || heading) link.href = linkTo("guide", { name: page ?? name, heading: heading ?? "" });
      else link.target = "_blank";
    }
    [...article.querySelectorAll("h2, h3")].find((each) => slug(each.textContent) === slug(this.query.heading ?? ""))?.scrollIntoView();
  },
  template: `
    <div class="split fill narrow-right">
      <article ref="article" class="card"></article>
      <aside class="choices" aria-label="Pages of the guide"><a v-for="(title, name) in pages" :href="linkTo('guide', { name })">{{ title.replaceAll('\x60', '') }}</a></aside>
    </div>`,
};

export const Search = {
  props: ["page", "query"],
  data: () => ({ found: null }),
  async mounted() { this.found = await call("search", { words: this.query.words ?? "" }); },
  template: `
    <header><h1>“{{ query.words }}”</h1></header>
    <div v-if="found" class="split fill">
      <section class="stack"><h2>In the catalogue</h2><div class="reasons">
        <div v-if="!found.names.length">Nothing is called that. Try fewer words.</div>
        <div v-for="each in found.names"><code>{{ each.name }}</code> <span class="tag">{{ each.kind }}</span>
          <p v-for="line in each.about" class="quiet"><words :text="line"/></p></div></div></section>
      <section class="stack"><h2>In the guide</h2><div class="reasons">
        <div v-if="!found.guide.length">The guide has no section with all of those words.</div>
        <div v-for="each in found.guide"><a :href="linkTo('guide', { name: each.page, heading: each.heading })"><words :text="each.heading"/></a>
          <p class="quiet"><words :text="each.excerpt"/>…</p></div></div></section>
    </div>
    <progress v-else/>`,
};
