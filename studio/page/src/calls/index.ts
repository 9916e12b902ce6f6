// How the page asks Python. Each file here adds to `Calls` those of its namesake in anima_studio/calls.
import { Closed, connection, reconnect } from "./connection";

export interface Calls {}

/** The file is not as the page last saw it. */
export class Conflict extends Error {}

export async function call<Name extends keyof Calls>(name: Name, ...[given]: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
  const ask = () => fetch(`call/${name}`, { method: "POST", body: JSON.stringify(given ?? {}) }).catch(() => null);
  if (connection.isLost && !await reconnect()) throw new Closed();
  let response = await ask();
  // Only a call that was turned away is safe to make again.
  if (response?.status === 403 && await reconnect()) response = await ask();
  if (!response || response.status === 403) {
    void reconnect();
    throw new Closed();
  }
  const answer = await response.json();
  if (!response.ok) throw response.status === 409 ? new Conflict(answer.error) : new Error(answer.error);
  return answer;
}
