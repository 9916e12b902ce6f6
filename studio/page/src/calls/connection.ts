// Finds the studio again after it has been restarted, without loading the page anew. anima_studio/address.py says how.
import { reactive } from "vue";

export class Closed extends Error {
  constructor() { super("The studio has been closed. Start `anima studio` again, and this page will carry on."); }
}

export const connection = reactive({ isLost: false });

const bytes = (text: string) => new TextEncoder().encode(text);
const KEY = bytes(document.querySelector<HTMLMetaElement>("meta[name=key]")!.content);
let trying: Promise<boolean> | null = null;

async function signed(start: string, purpose: string) {
  const key = await crypto.subtle.importKey("raw", KEY, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", key, bytes(`${location.port || 80} ${start} ${purpose}`));
  return Array.from(new Uint8Array(signature), (each) => each.toString(16).padStart(2, "0")).join("");
}

async function greet() {
  const challenge = crypto.randomUUID();
  const { start, proof } = await (await fetch(`/greeting/${challenge}`, { referrerPolicy: "no-referrer" })).json();
  if (!/^\w+$/.test(start) || proof !== await signed(start, `proof ${challenge}`)) return false;
  document.querySelector("base")!.href = `/${(await signed(start, "token")).slice(0, 32)}/`;
  history.replaceState(history.state, "", document.baseURI + location.hash);
  return true;
}

/** Whether the studio is there. Until it has proved that, nothing else is sent to its port. */
export function reconnect() {
  return trying ??= greet().catch(() => false).then((isThere) => {
    trying = null;
    connection.isLost = !isThere;
    return isThere;
  });
}
