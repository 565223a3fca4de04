/** Where `remember` keeps a conversation: one entry of the tab's storage for each endpoint. */

const keyOf = (endpoint: string): string => `grounded-elements:chat:${endpoint}`;

/** Storage that is refused holds nothing. */
export function readEntry(endpoint: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(endpoint)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no `text`, it removes the entry. */
export function writeEntry(endpoint: string, text?: string): void {
  try {
    // Removed first, so that full storage does not keep an earlier state, in which an approval may still be open.
    sessionStorage.removeItem(keyOf(endpoint));
    if (text) sessionStorage.setItem(keyOf(endpoint), text);
  } catch {
    // The conversation goes on in memory.
  }
}
