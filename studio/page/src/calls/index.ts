// How the page asks Python. Each file here adds to `Calls` those of its namesake in anima_studio/calls.
export interface Calls {}

/** The file is not as the page last saw it. */
export class Conflict extends Error {}

export async function call<Name extends keyof Calls>(name: Name, ...[given]: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
  const response = await fetch(`call/${name}`, { method: "POST", body: JSON.stringify(given ?? {}) }).catch(() => null);
  if (!response || response.status === 403) throw new Error("The studio has been closed. Start `anima studio` again.");
  const answer = await response.json();
  if (!response.ok) throw response.status === 409 ? new Conflict(answer.error) : new Error(answer.error);
  return answer;
}
