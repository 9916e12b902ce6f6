export interface Results {
  names: { name: string; kind: string; about: string[] }[];
  guide: { page: string; heading: string; excerpt: string }[];
}

declare module "@/calls" {
  interface Calls {
    page(given: { name: string }): { html: string; pages: Record<string, string> };
    search(given: { words: string }): Results;
  }
}
