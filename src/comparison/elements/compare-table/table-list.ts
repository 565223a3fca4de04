import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { ComparisonSnapshot } from '../../rules/types.js';
import { identity } from '../../../core/data.js';
import type { Products } from '../../rules/list/format.js';
import { idsInLink, isAllowedInLink, readLinkPattern, writeLink } from '../../rules/list/link.js';
import { replacing } from '../../rules/list/named-list.js';
import type { ListKey } from '../../texts/compare-list.js';
import type { Wording } from '../../../base/wording/wording.js';
import { readOrReport } from '../../../base/events.js';
import { ListController, type ListHost } from '../list-controller.js';
import { toFlag } from '../../../base/properties.js';
import { leaveLink, ShareLink, shareStyles } from '../share-link.js';

type Host = ListHost & { linkPattern?: unknown; readonly snapshot: ComparisonSnapshot };

/** The share link in the page's address. */
interface Link {
  /** What it was read from. */
  readonly key: string;
  readonly hasRefusals: boolean;
  /** As the visitor has changed them since. */
  products: Products;
}

/** A table has a list unless `list` is absent or false. */
export const toList = (value: unknown): unknown => (toFlag(value) ? value : undefined);

const idsOf = (products: readonly { id: string }[]): string[] => products.map(({ id }) => id);

/** Gives a table with `list` its products: those of a share link in the page's address, or else the visitor's own. */
export class TableList implements ReactiveController {
  readonly #host: Host;
  readonly #invalidate: () => void;
  readonly #share: ShareLink;
  /** Made only for a table that has a list, so that no other touches storage. */
  #controller?: ListController;
  #link?: Link;
  /** Products that the table put in the list, whose name and picture the tools have yet to give. */
  readonly #unnamed = new Set<string>();

  /** `invalidate` tells the table that its products may have changed. */
  constructor(host: Host, invalidate: () => void) {
    this.#host = host;
    this.#invalidate = invalidate;
    this.#share = new ShareLink(host);
    host.addController(this);
    host.addEventListener('product-remove', this.#onEdit);
    host.addEventListener('product-change', this.#onEdit);
    host.addEventListener('snapshot-change', this.#nameProducts);
  }

  get isOn(): boolean {
    return this.#host.list !== undefined;
  }

  /** What to compare, or `undefined` for a table with no list. */
  get products(): Products | undefined {
    if (!this.isOn) return;
    const own = this.#list.products.map((product) => (this.#unnamed.has(product.id) ? { id: product.id } : product));
    return this.#readLink()?.products ?? own;
  }

  hostConnected(): void {
    addEventListener('popstate', this.#invalidate);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#invalidate);
  }

  /** Goes above the table, and says whose products these are. */
  notice({ t }: Wording<ListKey>): TemplateResult | undefined {
    const link = this.isOn ? this.#link : undefined;
    if (!link) return;
    const { products: own, max } = this.#list;
    const fits = new Set(idsOf([...own, ...link.products])).size <= max;
    const keep = fits
      ? () => this.#leave(link.products, [...own, ...link.products])
      : () => this.#leave(link.products, link.products);
    const tooMany = link.products.length > max;
    return html`<div part="shared">
      <p>
        ${t('list.shared')} ${link.hasRefusals ? html`<small part="refused">${t('list.refused')}</small>` : nothing}
        ${tooMany ? html`<small part="full">${t('list.full', { max })}</small>` : nothing}
      </p>
      ${
        link.products.length && !tooMany
          ? html`<button part="keep" class="button" @click=${keep}>${t(fits ? 'list.keep' : 'list.replace')}</button>`
          : nothing
      }
      ${
        own.length
          ? html`<button part="mine" class="button" @click=${() => this.#leave([], own)}>${t('list.mine')}</button>`
          : nothing
      }
    </div>`;
  }

  /** The share button, and the field that shows its link. */
  share(wording: Wording<ListKey>): { button: TemplateResult; field: TemplateResult } | undefined {
    if (!this.isOn) return;
    const link = writeLink(location.href, this.#list.name, this.#host.snapshot.products);
    return { button: this.#share.button(link, wording), field: this.#share.field(link, wording) };
  }

  get #list(): ListController['list'] {
    return (this.#controller ??= new ListController(this.#host, this.#invalidate)).list;
  }

  #readLink(): Link | undefined {
    const { name, products: own } = this.#list;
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

  /** Ends the visit to a link. `kept` are those of its products that go into the visitor's `next` list. */
  #leave(kept: Products, next: Products): void {
    for (const { id } of kept) if (!this.#list.has(id)) this.#unnamed.add(id);
    leaveLink();
    this.#list.set(next);
    this.#nameProducts();
    this.#invalidate();
    // The button is about to go, and the keyboard's place must not go with it.
    void this.#host.updateComplete.then(() =>
      this.#host.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true }),
    );
  }

  readonly #onEdit = (event: Event): void => {
    if (!this.isOn || event.target !== this.#host) return;
    const { productId, nextProductId: id } = (event as CustomEvent<{ productId: string; nextProductId?: string }>)
      .detail;
    if (this.#link) {
      this.#link.products = replacing(this.#link.products, productId, id && { id }) as Products;
      return this.#invalidate();
    }
    // The old name and picture may be another colour's. Until the tools answer, the tray has the variant's label.
    const { variants } = this.#host.snapshot.products.find((product) => product.id === productId) ?? {};
    const next = id && { id, name: variants?.find((variant) => variant.id === id)?.label };
    if (id && !this.#list.has(id)) this.#unnamed.add(id);
    this.#list.set(replacing(this.#list.products, productId, next));
  };

  /** Stores the header that the tools gave, so that the tray has it on every page. */
  readonly #nameProducts = (): void => {
    if (!this.#unnamed.size) return;
    for (const product of this.#host.snapshot.products) {
      const isNamed = product.name !== product.id;
      if (isNamed && this.#unnamed.delete(product.id)) {
        this.#list.set(replacing(this.#list.products, product.id, product));
      }
    }
  };
}

export const listStyles = [
  shareStyles,
  css`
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
  `,
];
