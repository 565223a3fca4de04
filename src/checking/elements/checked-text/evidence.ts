import { isSameList, parseIfJson } from '../../../core/data.js';
import type { TextEvidence } from '../../rules/types.js';

/** An entry that has no JSON form backs nothing. */
export function toJson(entry: unknown): string {
  try {
    return JSON.stringify(entry) ?? 'null';
  } catch {
    return 'null';
  }
}

/** Copies the evidence that a host gives. An entry that says the same as before stays the same object. */
export class GivenEvidence {
  /** It is the same list until an entry changes. */
  entries: readonly TextEvidence[] = [];
  #byJson = new Map<string, TextEvidence>();

  /** Each list may be JSON text, or one entry alone. */
  update(...lists: unknown[]): void {
    const texts = lists.flatMap((list) => parseIfJson(list) ?? []).map(toJson);
    const entries = texts.map((json) => this.#byJson.get(json) ?? (JSON.parse(json) as TextEvidence));
    this.#byJson = new Map(texts.map((json, index) => [json, entries[index]!]));
    if (!isSameList(entries, this.entries)) this.entries = entries;
  }
}
