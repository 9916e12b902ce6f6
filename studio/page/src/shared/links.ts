// Addresses within the page.
export type Query = Record<string, string>;
type Given = Record<string, string | number>;

export const linkTo = (page: string, query: Given = {}) =>
  `#${page}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`;
/** For when this address has ceased to lead anywhere, so that Back does not return to it. */
export const goInstead = (page: string, query?: Given) => location.replace(location.href.replace(/#.*|$/, () => linkTo(page, query)));
export const goTo = (page: string, query?: Given) => { location.hash = linkTo(page, query); };
