import { css, html, nothing, type TemplateResult } from 'lit';
import { readOrReport } from '../../../base/events.js';
import { Localizer } from '../../../base/localizer.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { identity } from '../../../core/data.js';
import { isKnown } from '../../../core/states.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import { isAllowedInLink, publicAddress, readLinkPattern, writeLink } from '../../rules/list/link.js';
import { idsInLink } from '../../rules/list/names.js';
import type { Entries, ListedProduct } from '../../rules/types.js';
import { type ListKey, listMessages } from '../../texts/compare-list.js';
import { followAddress, followList } from '../follow-list.js';
import { addShare, setLink, type Share } from '../share-link.js';
import { focusTable, type Table } from './scene.js';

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
  let link: { key: string; products: Entries; hasRefusals: boolean } | undefined;
  /** Each product's entry as the query got it. */
  let given = new Map<string, ListedProduct>();
  /** The header that a result last gave each product. It is stored once, or tabs in two languages would keep overwriting each other. */
  const found = new Map<string, string>();

  function readLink(): typeof link {
    const ids = idsInLink(location.search, list().name);
    const key = identity([ids, String(table.linkPattern)]);
    if (!ids.length) return;
    if (key === link?.key) return link;
    const pattern = readOrReport(table, () => readLinkPattern(table.linkPattern));
    const allowed = ids.filter((id) => isAllowedInLink(id, pattern));
    const products = allowed.map((id) => list().value.find((own) => own.id === id) ?? { id });
    return { key, products, hasRefusals: allowed.length < ids.length };
  }

  function products(): ReturnType<TableList['products']> {
    link = readLink();
    // A name that this table has stored itself must not start another query.
    const asGiven = (entry: ListedProduct): ListedProduct =>
      (found.get(entry.id) === headerKey(entry) && given.get(entry.id)) || entry;
    given = new Map((link?.products ?? list().value).map((entry) => [entry.id, asGiven(entry)]));
    for (const id of found.keys()) if (list().find(id)?.id !== id) found.delete(id);
    return [...given].map(([id, stored]) => ({ id, stored }));
  }

  /** Stores the names that the tools gave, so that the tray has them on every page. */
  function hostUpdated(): void {
    if (table.list === undefined) return;
    const { products, calls } = table.snapshot;
    for (const { id, name, image, href } of products) {
      const header = { id, name: name === id ? undefined : name, image, href };
      const isFresh = calls.some((call) => call.name === SPECS_TOOL && call.args.productId === id && isKnown(call));
      if (!isFresh || found.get(id) === headerKey(header) || list().find(id)?.id !== id) continue;
      found.set(id, headerKey(header));
      list().rename(header);
    }
  }

  function edit(event: Event): void {
    if (table.list === undefined || event.target !== table) return;
    const { productId, nextProductId: id } = (event as CustomEvent<Record<string, string | undefined>>).detail;
    // A shared comparison is edited in the address, which outlasts a reload.
    const edited = link?.products.flatMap((product) => (product.id !== productId ? product : id ? { id } : []));
    if (edited) return setLink(list().name, edited);
    // The old name and picture may be another colour's. Until the tools answer, the variant goes by its label.
    const { variants } = table.snapshot.products.find((product) => product.id === productId) ?? {};
    const name = variants?.find((variant) => variant.id === id)?.label;
    const ticked = list().find(productId)?.variantOf ?? productId;
    list().replace(productId, id ? { id, name, variantOf: ticked === id ? undefined : ticked } : undefined);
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
    const { value: own, max } = list();
    const both = [...own, ...link.products.filter(({ id }) => !list().find(id))];
    const keep =
      both.length > max ? leaveButton('keep', 'list.replace', link.products) : leaveButton('keep', 'list.keep', both);
    const tooMany = link.products.length > max;
    return html`<div part="shared">
      <p>
        ${t('list.shared')} ${link.hasRefusals ? html`<small part="refused">${t('list.refused')}</small>` : nothing}
        ${tooMany ? html`<small part="full">${t('list.full', { max })}</small>` : nothing}
      </p>
      ${link.products[0] && !tooMany ? keep : nothing} ${own[0] && leaveButton('mine', 'list.mine', own)}
    </div>`;
  }

  const address = (): string => writeLink(publicAddress(location.href), list().name, table.snapshot.products);
  const share = addShare(table, localizer, address);
  keepSheets(table, styles);
  followAddress(table, invalidate);
  table.addController({ hostUpdated });
  for (const name of ['product-remove', 'product-change']) table.addEventListener(name, edit);
  invalidate();
  return { products, notice, share };
}

const styles = css`
  [part='shared'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    padding: 0.6em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
    p {
      flex: 99 1 16em;
      font-size: 0.9375em;
    }
    .button {
      flex: auto;
      min-height: 2.5em;
      background: var(--_surface);
    }
  }
  [part='share'] {
    margin-inline-start: auto;
  }
`;
