// Addresses within the page.
export type Query = Record<string, string>;
type Given = Record<string, string | number>;

export const linkTo = (page: string, query: Given = {}) =>
  `#${page}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
export const goTo = (page: string, query?: Given) => { location.hash = linkTo(page, query); };
