import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { readOrReport } from '../../../base/events.js';
import type { GroundedElement } from '../../../base/grounded-element.js';
import { Localizer } from '../../../base/localizer.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { identity } from '../../../core/data.js';
import { isKnown } from '../../../core/states.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import type { Entries, ListedProduct } from '../../rules/list/format.js';
import { isAllowedInLink, publicAddress, readLinkPattern, writeLink } from '../../rules/list/link.js';
import type { NamedList } from '../../rules/list/named-list.js';
import { idsInLink } from '../../rules/list/names.js';
import type { ComparisonSnapshot } from '../../rules/types.js';
import { type ListKey, listMessages } from '../../texts/compare-list.js';
import { ListController, type ListHost } from '../list-controller.js';
import { followAddress } from '../page-address.js';
import { setLink, ShareLink, shareStyles } from '../share-link.js';

type Host = ListHost & GroundedElement & { linkPattern?: unknown; readonly snapshot: ComparisonSnapshot };

/** The share link in the page's address. */
interface Link {
  /** What it was read from. */
  readonly key: string;
  readonly hasRefusals: boolean;
  readonly products: Entries;
}

const headerKey = ({ name, image, href }: ListedProduct): string => identity([name, image, href]);

/** Gives a table with `list` its products: those of a share link in the page's address, or else the visitor's own. */
export class TableList implements ReactiveController {
  readonly #host: Host;
  readonly #localizer: Localizer<ListKey>;
  readonly #share: ShareLink;
  readonly #controller: ListController;
  #link?: Link;
  /** Each product's entry as the query got it. */
  #given = new Map<string, ListedProduct>();
  /** The header that a result last gave each product. It is stored only once: otherwise two tabs in different languages would keep overwriting each other. */
  readonly #found = new Map<string, string>();

  /** `invalidate` tells the table that its products may have changed. */
  constructor(host: Host, invalidate: () => void) {
    this.#host = host;
    this.#localizer = new Localizer(host, listMessages);
    this.#share = new ShareLink(host);
    this.#controller = new ListController(host, invalidate);
    keepSheets(host, shareStyles, styles);
    followAddress(host, invalidate);
    host.addController(this);
    host.addEventListener('product-remove', this.#onEdit);
    host.addEventListener('product-change', this.#onEdit);
    invalidate();
  }

  /** What to compare. A stored name shows only until a result has one. */
  get products(): readonly { id: string; stored: ListedProduct }[] {
    const entries = this.#readLink()?.products ?? this.#list.entries;
    // A name that this table has stored itself must not start another query.
    const given = (entry: ListedProduct): ListedProduct =>
      (this.#found.get(entry.id) === headerKey(entry) && this.#given.get(entry.id)) || entry;
    this.#given = new Map(entries.map((entry) => [entry.id, given(entry)]));
    for (const id of this.#found.keys()) if (this.#list.find(id)?.id !== id) this.#found.delete(id);
    return [...this.#given].map(([id, stored]) => ({ id, stored }));
  }

  /** Stores the names that the tools gave, so that the tray has them on every page. */
  hostUpdated(): void {
    if (this.#host.list === undefined) return;
    const { products, calls } = this.#host.snapshot;
    for (const { id, name, image, href } of products) {
      const found = { id, name: name === id ? undefined : name, image, href };
      const isFresh = calls.some((call) => call.name === SPECS_TOOL && call.args.productId === id && isKnown(call));
      if (!isFresh || this.#list.find(id)?.id !== id || this.#found.get(id) === headerKey(found)) continue;
      this.#found.set(id, headerKey(found));
      this.#list.rename(found);
    }
  }

  /** The notice that says whose products these are, the share button, and the field that shows its link. */
  views(): Record<'notice' | 'button' | 'field', unknown> {
    const { wording } = this.#localizer;
    const link = (): string => writeLink(publicAddress(location.href), this.#list.name, this.#host.snapshot.products);
    return {
      notice: this.#link && this.#notice(this.#link),
      button: this.#share.button(link, wording),
      field: this.#share.field(link, wording),
    };
  }

  #notice({ products, hasRefusals }: Link): TemplateResult {
    const { t } = this.#localizer.wording;
    const { entries: own, max } = this.#list;
    const both = [...own, ...products.filter(({ id }) => !this.#list.find(id))];
    const fits = both.length <= max;
    const tooMany = products.length > max;
    const button = (part: string, label: ListKey, next: Entries): TemplateResult =>
      html`<button part=${part} class="button" @click=${() => this.#leave(next)}>${t(label)}</button>`;
    const keep = fits ? button('keep', 'list.keep', both) : button('keep', 'list.replace', products);
    return html`<div part="shared">
      <p>
        ${t('list.shared')} ${hasRefusals ? html`<small part="refused">${t('list.refused')}</small>` : nothing}
        ${tooMany ? html`<small part="full">${t('list.full', { max })}</small>` : nothing}
      </p>
      ${products.length && !tooMany ? keep : nothing} ${own.length ? button('mine', 'list.mine', own) : nothing}
    </div>`;
  }

  get #list(): NamedList {
    return this.#controller.list;
  }

  #readLink(): Link | undefined {
    const { name, entries: own } = this.#list;
    const { linkPattern } = this.#host;
    const ids = idsInLink(location.search, name);
    const key = identity([ids, String(linkPattern)]);
    if (!ids.length) return (this.#link = undefined);
    if (key === this.#link?.key) return this.#link;
    const pattern = readOrReport(this.#host, () => readLinkPattern(linkPattern));
    const products = ids
      .filter((id) => isAllowedInLink(id, pattern))
      .map((id) => own.find((product) => product.id === id) ?? { id });
    return (this.#link = { key, products, hasRefusals: products.length < ids.length });
  }

  /** Ends the visit to a link, with `next` as the visitor's list. */
  #leave(next: Entries): void {
    this.#list.set(next);
    setLink(this.#list.name, []);
    // The button is about to go, and the keyboard's place must not go with it.
    void this.#host.updateComplete.then(() =>
      this.#host.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true }),
    );
  }

  readonly #onEdit = (event: Event): void => {
    if (this.#host.list === undefined || event.target !== this.#host) return;
    const { productId, nextProductId: id } = (event as CustomEvent<{ productId: string; nextProductId?: string }>)
      .detail;
    // A shared comparison is edited in the address, which outlasts a reload.
    if (this.#link) {
      const edited = this.#link.products.flatMap((product) => (product.id !== productId ? product : id ? { id } : []));
      return setLink(this.#list.name, edited);
    }
    // The old name and picture may be another colour's. Until the tools answer, the variant goes by its label.
    const { variants } = this.#host.snapshot.products.find((product) => product.id === productId) ?? {};
    const name = variants?.find((variant) => variant.id === id)?.label;
    const ticked = this.#list.find(productId)?.variantOf ?? productId;
    this.#list.replace(productId, id ? { id, name, variantOf: ticked === id ? undefined : ticked } : undefined);
  };
}

const styles = css`
  [part='shared'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-bottom: 0.75em;
    padding: 0.6em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
  }
  [part='shared'] p {
    flex: 99 1 16em;
    font-size: 0.9375em;
  }
  [part='shared'] .button {
    flex: auto;
    min-height: 2.5em;
    background: var(--_surface);
  }
  [part='share'] {
    margin-inline-start: auto;
  }
`;
