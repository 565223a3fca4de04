import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldTheme } from '../../../base/field-theme.js';
import { primaryTheme } from '../../../base/primary-theme.js';
import { emit } from '../../../base/events.js';
import { Localizer } from '../../../base/localizer.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { canBeOrdered, needsOwnPage } from '../../rules/purchase.js';
import type { ComparedProduct } from '../../rules/types.js';
import { controlMessages } from '../../texts/compare-controls.js';
import { followPurchases, hasFailed } from './purchases.js';
import type { Scene, Table } from './scene.js';
import { fittedView, opener } from './views.js';
import { styles } from './controls-styles.js';

/** Whether there is any other variant to choose. */
const hasChoice = ({ id, variants = [] }: ComparedProduct): boolean => variants.some((variant) => variant.id !== id);

const isVariant = ({ id, variants = [] }: ComparedProduct): boolean => variants.some((variant) => variant.id === id);

/** Once a product is removed, the next one's controls are under the pointer and the focus. So a double click or a held key counts once. */
function ignoreRepeats(event: Event): void {
  const { repeat, key, detail } = event as KeyboardEvent;
  const isRepeat = event.type === 'keydown' ? repeat && key === 'Enter' : detail > 1;
  if (!isRepeat || !(event.target as Element).closest('[part=remove], [part=buy], [part=name]')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** What a shopper can do in a product's header: remove, pick a variant, buy. Returns what adds those to a scene. */
export function addControls(table: Table): (scene: Scene) => void {
  const root = table.shadowRoot!;
  const localizer = new Localizer(table, controlMessages);
  const t: typeof localizer.wording.t = (key, values) => localizer.wording.t(key, values);
  const purchases = followPurchases(table);
  /** For each variant that was picked, the variants that it was picked from. */
  const pickedFrom = new Map<string, ComparedProduct['variants']>();
  let focused: Element | null;

  /** A picked variant keeps its picker while it loads and if it fails, and goes by its label until it has a name. */
  function withVariants(product: ComparedProduct): ComparedProduct {
    const variants = !product.variants && pickedFrom.get(product.id);
    if (!variants) return product;
    const { label } = variants.find(({ id }) => id === product.id)!;
    return { ...product, variants, name: product.name === product.id ? label : product.name };
  }

  function removeButton({ id, name }: ComparedProduct): TemplateResult {
    const remove = (): void => emit(table, 'product-remove', { productId: id });
    const label = t('compare.remove', { name });
    return html`<button part="remove" class="icon" aria-label=${label} @click=${remove}></button>`;
  }

  /** It always shows the variant whose values are below it. One that has a column of its own cannot be chosen again. */
  function picker(product: ComparedProduct): TemplateResult {
    if (!hasChoice(product)) return html`<div class="no-picker"></div>`;
    const { id, name, variants = [] } = product;
    const others = table.snapshot.products.flatMap((shown) => (shown.id === id ? [] : shown.id));
    const options = isVariant(product) ? variants : [{ id, label: t('compare.choose') }, ...variants];
    const change = ({ target }: { target: HTMLSelectElement }): void => {
      pickedFrom.set(target.value, variants);
      if (!others.includes(target.value)) emit(table, 'product-change', { productId: id, nextProductId: target.value });
      // If the host changes nothing, the picker goes back.
      table.requestUpdate();
    };
    return html`<select part="picker" aria-label=${t('compare.variant', { name })} @change=${change}>
      ${options.map(
        ({ id: value, label }) =>
          html`<option value=${value} .selected=${live(value === id)} ?disabled=${others.includes(value)}>
            ${label}
          </option>`,
      )}
    </select>`;
  }

  /** The button itself shows that it is at work or done, so those words are here only for screen readers. */
  function buyStatus({ id }: ComparedProduct): TemplateResult {
    const purchase = purchases.of(id);
    const look = hasFailed(purchase) ? nothing : 'visually-hidden';
    return html`<small part="buy-status" role="status" class=${look} data-state=${purchase?.state ?? nothing}>
      ${purchase && html`<b>${t(`buy.${purchase.state}`)}</b> <bdi>${purchase.message}</bdi>`}
    </small>`;
  }

  function buyButton(product: ComparedProduct, hasPicker: boolean): TemplateResult {
    const { id, name, href } = product;
    const { fields } = table.snapshot;
    // No cart takes a product whose picker still asks for a choice, so there the button leads to the picker.
    const asksForChoice = hasPicker && hasChoice(product) && !isVariant(product);
    const isElsewhere = !asksForChoice && needsOwnPage(product, fields);
    const { state } = purchases.of(id) ?? {};
    const usual = state === 'adding' || state === 'added' ? (`buy.${state}` as const) : 'compare.buy';
    const action = t(isElsewhere && href ? 'buy.page' : usual);
    const label = t('compare.buy-label', { action, name });
    if (isElsewhere && href) {
      const open = opener(table, product);
      return html`<a part="buy" class="button" href=${href} aria-label=${label} @click=${open} @auxclick=${open}>
        ${fittedView(action)}
      </a>`;
    }

    const canBuy = (): boolean =>
      !isElsewhere && table.snapshot.products.some((now) => now.id === id && canBeOrdered(now, fields));
    const press = ({ currentTarget }: Event): void => {
      if (asksForChoice) (currentTarget as Element).parentElement!.querySelector('select')!.focus();
      if (canBuy()) purchases.buy(id, asksForChoice);
    };
    return html`<button
      part="buy"
      class=${canBuy() ? 'primary' : nothing}
      data-state=${state ?? nothing}
      aria-label=${label}
      aria-busy=${state === 'adding' || nothing}
      aria-disabled=${state === 'adding' || nothing}
      ?disabled=${!canBuy()}
      @click=${press}
    >
      <span>${fittedView(action)}</span>
    </button>`;
  }

  keepSheets(table, primaryTheme, fieldTheme, styles);
  for (const type of ['click', 'keydown']) root.addEventListener(type, ignoreRepeats, true);
  table.addController({
    hostUpdate: () => (focused = root.activeElement),
    // Headers are reused by position, so only the last × ever goes. Its focus passes to the one before it.
    hostUpdated() {
      if (!focused?.matches('[part=remove]') || focused.isConnected) return;
      [...root.querySelectorAll<HTMLElement>('[part=remove]')].at(-1)?.focus();
    },
  });
  return (scene) => {
    const { removable, pickable, buyable } = table;
    const isListed = table.list !== undefined;
    scene.products = scene.products.map(withVariants);
    // Alike for all headers, so that the columns line up.
    const hasPicker = (pickable || isListed) && (scene.mayBring || scene.products.some(hasChoice));
    if (removable || isListed) scene.removeButton = removeButton;
    scene.controls = (product) => [
      buyable ? buyStatus(product) : nothing,
      hasPicker ? picker(product) : nothing,
      buyable ? buyButton(product, hasPicker) : nothing,
    ];
  };
}
