import { html, nothing, type TemplateResult } from 'lit';
import { Localizer } from '../../../base/localizer.js';
import { identity } from '../../../core/data.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import { type Link, publicAddress, writeLink } from '../../rules/list/link.js';
import type { Entries, ListedProduct } from '../../rules/types.js';
import { type ListKey, listMessages } from '../../texts/compare-list.js';
import { followAddress, followList } from '../follow-list.js';
import { addShare, linkAt, setLink, type Share } from '../share-link.js';
import { callOf, focusTable, type Table } from './scene.js';

export interface TableList {
  /** What to compare. A stored name shows only until a result has one. */
  products(): readonly { id: string; stored: ListedProduct }[];
  /** Says that the products are a share link's, if they are. */
  notice(): unknown;
  readonly share: Share;
}

const headerKey = ({ name, image, href }: ListedProduct): string => identity([name, image, href]);

/**
 * Gives a table with `list` its products: those of a share link in the page's address, or else the visitor's own.
 * `invalidate` tells the table that they may have changed.
 */
export function addList(table: Table, invalidate: () => void): TableList {
  const localizer = new Localizer(table, listMessages);
  const list = followList(table, invalidate);
  let link: Link | undefined;
  /** What `link` was read from. */
  let linkKey: string;
  const entries = (): Entries => link?.products ?? list().value;
  /** Each product's entry as the query got it. */
  let given = new Map<string, ListedProduct>();
  /** The header that a result last gave each product. It is stored once, or tabs in two languages would keep overwriting each other. */
  const found = new Map<string, string>();

  function products(): ReturnType<TableList['products']> {
    const key = identity([location.search, list().name, String(table.linkPattern)]);
    if (key !== linkKey) link = linkAt(location.href, table);
    linkKey = key;
    // A name that this table has stored itself must not start another query.
    const asGiven = ({ id }: ListedProduct): ListedProduct => {
      const own = list().value.find((entry) => entry.id === id) ?? { id };
      return (found.get(id) === headerKey(own) && given.get(id)) || own;
    };
    given = new Map(entries().map((entry) => [entry.id, asGiven(entry)]));
    for (const id of found.keys()) if (list().find(id)?.id !== id) found.delete(id);
    return [...given].map(([id, stored]) => ({ id, stored }));
  }

  /** Stores the names that the tools gave, so that the tray has them on every page. */
  function hostUpdated(): void {
    if (table.list === undefined) return;
    for (const { id, name, image, href } of table.snapshot.products) {
      const header = { id, name: name === id ? undefined : name, image, href };
      const isFresh = callOf(table, id, SPECS_TOOL)?.state === 'known';
      if (!isFresh || found.get(id) === headerKey(header) || list().find(id)?.id !== id) continue;
      found.set(id, headerKey(header));
      list().rename(header, localizer.wording.locale);
    }
  }

  function edit(event: Event): void {
    if (table.list === undefined || event.target !== table) return;
    const { productId, nextProductId: id } = (event as CustomEvent<Record<string, string | undefined>>).detail;
    // The old name and picture may be another colour's. Until the tools answer, the variant goes by its label.
    const { variants } = table.snapshot.products.find((product) => product.id === productId) ?? {};
    const name = variants?.find((variant) => variant.id === id)?.label;
    const ticked = entries().find((entry) => entry.id === productId)?.variantOf ?? productId;
    const next = id ? { id, name, lang: localizer.wording.locale, variantOf: ticked === id ? undefined : ticked } : [];
    const edited = entries().flatMap((entry) => (entry.id === productId ? next : entry));
    // A shared comparison is edited in the address, which outlasts a reload.
    if (link) setLink(list().name, edited);
    else list().set(edited);
  }

  /** A button that ends the visit to a link, with `next` as the visitor's list. */
  function leaveButton(part: string, label: ListKey, next: Entries): TemplateResult {
    const leave = async (): Promise<void> => {
      list().set(next);
      setLink(list().name, []);
      await table.updateComplete;
      focusTable(table);
    };
    return html`<button part=${part} class="button" @click=${leave}>${localizer.wording.t(label)}</button>`;
  }

  function notice(): TemplateResult | undefined {
    if (!link) return;
    const { t } = localizer.wording;
    const [own, max] = [list().value, list().max(link.max)];
    // The visitor's own list may have a name for a product.
    const linked = link.products.map((entry) => ({ ...entry, ...given.get(entry.id) }));
    const both = [...own, ...linked.filter(({ id }) => !list().find(id))];
    const keep =
      both.length > max ? leaveButton('keep', 'list.replace', linked) : leaveButton('keep', 'list.keep', both);
    const tooMany = linked.length > max;
    // A list that cannot be stored comes from the site's last page in a link, which nobody has shared.
    const isOwn = document.referrer.startsWith(`${location.origin}/`);
    return html`<div part="shared">
      <p>
        ${t(isOwn ? 'list.label' : 'list.shared')}
        ${link.hasRefusals ? html`<small part="refused">${t('list.refused')}</small>` : nothing}
        ${tooMany ? html`<small part="full">${t('list.full', { max })}</small>` : nothing}
      </p>
      ${linked[0] && !tooMany ? keep : nothing} ${own[0] && leaveButton('mine', 'list.mine', own)}
    </div>`;
  }

  const share = addShare(table, localizer, () => writeLink(publicAddress(location.href), list().name, entries()));
  followAddress(table, invalidate);
  table.addController({ hostUpdated });
  for (const name of ['product-remove', 'product-change']) table.addEventListener(name, edit);
  invalidate();
  // A link is for the comparison, which may be far down its page.
  void table.updateComplete.then(() => {
    if (link && !scrollY && table.getBoundingClientRect().top > innerHeight / 2) table.scrollIntoView();
  });
  return { products, notice, share };
}
