import { css, html, type PropertyValues } from 'lit';
import { coreTheme } from '../../../base/core-theme.js';
import { followTexts } from '../../../base/language.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { ShellElement } from '../../../base/shell-element.js';
import { onUse } from '../../../core/on-use.js';
import type { ToolClient } from '../../../core/tools/types.js';
import type { FieldInput } from '../../../core/values/fields.js';
import { idsInLink } from '../../rules/list/names.js';
import { toggleMessages } from '../../texts/compare-toggle.js';
import type { CompareTableEventMap } from '../compare-table/compare-table.js';
import { followAddress, followList } from '../follow-list.js';

/** Heard from the table in the tray's dialog. */
export type CompareTrayEventMap = Pick<CompareTableEventMap, 'product-buy' | 'product-open'>;

const bodyPart = onUse(() => import('./tray-body.js'));

const styles = css`
  :host {
    display: contents;
  }
  p.visually-hidden {
    position: fixed;
    bottom: 0;
  }
  /* It stands in for the bar. */
  :host > [data-load-error] {
    position: fixed;
    inset: auto 0 0;
    z-index: var(--ge-tray-z-index, 100);
    padding: 0.75em;
    background: var(--_surface);
    text-align: center;
  }
`;

/**
 * A bar at the bottom of the window with the products in the visitor's compare list. It opens the comparison, in a
 * dialog or on the page at `href`. It shows only while the list has products.
 *
 * @tag compare-tray
 *
 * @fires {ProductBuyEvent} product-buy - From the table in the dialog, as are the table's other events.
 * @fires {CustomEvent<{ productId: string, href: string }>} product-open - From the table in the dialog. Cancel it to follow the link yourself.
 *
 * @slot - A `<compare-table list loading="lazy">` of the host's own, for the dialog.
 *
 * @csspart tray - The bar.
 * @csspart count - How many products are chosen.
 * @csspart unsaved - Says that the browser cannot store the list.
 * @csspart fold - The button that folds and unfolds the bar on a phone.
 * @csspart item - A product, with `data-product`.
 * @csspart image - A product's picture.
 * @csspart name - A product's name.
 * @csspart remove - The button that removes a product.
 * @csspart clear - The button that empties the list.
 * @csspart share - The button that hands over the share link.
 * @csspart link - The field that shows the share link.
 * @csspart partial - Says that the share link has an id which `link-pattern` does not allow.
 * @csspart open - The link or button that opens the comparison.
 * @csspart dialog - The dialog.
 * @csspart close - The button that closes the dialog.
 * @csspart table - The table in the dialog. Four of its own parts are `table-image`, `table-label`, `table-cell` and `table-buy`.
 *
 * @cssprop --ge-tray-z-index - Where the bar lies among the page's own layers. Defaults to `100`.
 */
export class CompareTray extends ShellElement {
  static override styles = [coreTheme, styles];

  static override properties: Properties = {
    list: {},
    max: {},
    href: { read: toText },
    fields: {},
    buyable: { read: toFlag },
    linkPattern: { attribute: 'link-pattern' },
    toolClient: { attribute: false },
    deferHydration: { attribute: 'defer-hydration', read: toFlag },
  };

  /** The name of the list. Defaults to `compare`. */
  declare list: string | boolean | null | undefined;
  /** How many products the list takes. The lowest that a toggle or tray on the page gives counts. Defaults to 4. */
  declare max: number | null | undefined;
  /** The page that has the table. Without it, the comparison opens in a dialog. */
  declare href: string | null | undefined;
  /** The `fields` of the table in the dialog. */
  declare fields: readonly FieldInput[] | string | null | undefined;
  /** Gives the table in the dialog its buy buttons. */
  declare buyable: boolean;
  /** The `link-pattern` of the table in the dialog, or on the page at `href`. */
  declare linkPattern: string | RegExp | null | undefined;
  /** The tools of the table in the dialog. Without it, they are those of a provider around the tray. */
  declare toolClient: ToolClient | null | undefined;
  /** Shows nothing while set. For a tag that a server rendered, whose properties are still to come. */
  declare deferHydration: boolean | undefined;

  readonly #localizer = followTexts(this, toggleMessages);
  readonly #list = followList(this);
  #body?: (count: string) => unknown;

  constructor() {
    super();
    this.buyable = false;
    followAddress(this, () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that is put back in the page would be open, but no longer modal.
    this.close();
  }

  /** Closes the dialog, as a page does before it shows its own cart. */
  close(): void {
    this.renderRoot?.querySelector('dialog')?.close();
  }

  protected override shouldUpdate(changes: PropertyValues): boolean {
    return super.shouldUpdate(changes) && !this.deferHydration;
  }

  protected override willUpdate(): void {
    const { name, value: entries } = this.#list();
    if (!entries[0] && !idsInLink(location.search, name)[0]) return;
    this.#body ??= this.use(bodyPart)?.addBody(this, this.#list);
  }

  protected override render(): unknown {
    const count = this.#list().value.length;
    // Another page may have allowed more.
    const words = this.#localizer.wording.t('list.count', { count, max: Math.max(this.#list().max(), count) });
    return html`${this.#body?.(words)}
      <p class="visually-hidden" role="status">${count ? words : ''}</p>`;
  }
}
