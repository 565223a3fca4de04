/** What the origin's pages last told each other about who is signed in. Only digests of the names are passed on. */
import { parseIfJson } from '../core/data.js';

const KEY = 'grounded-elements:account';

let channel: BroadcastChannel | undefined;
let told: readonly string[] | undefined;

/** The accounts that the latest page named, if that is known. */
export const toldAccounts = (): readonly string[] | undefined => told;

/** When the latest page's accounts were known to be signed in. */
export let toldAt = 0;

/** Catches up with what was told while this page was away. Where storage is refused, that cannot be known. */
export function readToldAccounts(): void {
  try {
    const stored = parseIfJson(localStorage.getItem(KEY));
    told = Array.isArray(stored) ? stored : undefined;
    toldAt = Number(localStorage.getItem(`${KEY}:at`));
  } catch {
    told = undefined;
  }
}

/** Starts to hear the other tabs. Only the first call counts. */
export function hearOtherTabs(onNews: () => void): void {
  if (channel) return;
  readToldAccounts();
  channel = new BroadcastChannel(KEY);
  channel.onmessage = ({ data }) => {
    readToldAccounts();
    told = data;
    onNews();
  };
}

export function tellAccounts(digests: readonly string[], time: number): void {
  told = digests;
  toldAt = time;
  try {
    // Removed first, so that full storage does not keep the account before.
    localStorage.removeItem(KEY);
    localStorage.setItem(KEY, JSON.stringify(digests));
    localStorage.setItem(`${KEY}:at`, `${time}`);
  } catch {
    // A page that comes back from history then finds nothing, and clears.
  }
  channel?.postMessage(digests);
}
