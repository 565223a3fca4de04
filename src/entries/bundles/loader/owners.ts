/** An element cannot notice a change of account before its tag is defined, so the loader does. */
import { composedPath } from '../../../base/dom.js';
import { type Data, isSameList } from '../../../core/data.js';

/** The input of each tag that holds one account's data. */
const PERSONAL: Readonly<Record<string, string>> = { 'tool-provider': 'evidence', 'agent-session': 'history' };

const noted = new Map<Element, { accounts: unknown[]; data: unknown }>();

/** A property that was set before the tag is defined, or else the attribute `name`. */
export const inputOf = (element: Element, name: string): unknown =>
  (element as unknown as Data)[name.replace(/-\w/, (start) => start[1]!.toUpperCase())] ?? element.getAttribute(name);

const accountsOf = (element: Element): unknown[] =>
  composedPath(element).flatMap((one) => inputOf(one, 'account') ?? []);

export function noteOwner(element: Element): void {
  const name = PERSONAL[element.localName];
  if (name && !noted.has(element)) noted.set(element, { accounts: accountsOf(element), data: inputOf(element, name) });
}

/** Takes away what came with an account that has changed since. */
export function dropOutdatedData(tag: string): void {
  const name = PERSONAL[tag]!;
  for (const [element, { accounts, data }] of noted) {
    if (element.localName !== tag) continue;
    noted.delete(element);
    // Going from no account to a named one is no change of user, so the data stays.
    if (!accounts.length || inputOf(element, name) !== data || isSameList(accounts, accountsOf(element))) continue;
    element.removeAttribute(name);
    Object.assign(element, { [name]: undefined });
  }
}
