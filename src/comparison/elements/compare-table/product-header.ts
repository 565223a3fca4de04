import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { ComparedProduct } from '../../rules/types.js';
import type { CompareKey } from '../../texts/compare-table.js';
import type { Wording } from '../../../base/wording/wording.js';
import { longestWord } from './fit.js';
import type { ProductActions } from './product-actions.js';

/** What all products' headers are drawn with. */
export interface HeaderFrame {
  readonly products: readonly ComparedProduct[];
  readonly wording: Wording<CompareKey>;
  readonly actions: ProductActions;
  readonly removable: boolean;
  readonly buyable: boolean;
  /** Whether each header has room for a picture, and for a picker. Alike for all, so that the columns line up. */
  readonly hasPictures: boolean;
  readonly hasPickers: boolean;
  /** The longest word of any name, so that all names have one size. */
  readonly nameLetters: number;
}

/** Whether there is any other variant to choose. */
export const hasChoice = ({ id, variants = [] }: ComparedProduct): boolean =>
  variants.some((variant) => variant.id !== id);

const isVariant = ({ id, variants = [] }: ComparedProduct): boolean => variants.some((variant) => variant.id === id);

const hideBrokenImage = (event: Event): void => void ((event.target as HTMLElement).hidden = true);

/** Keyed, because a reused <img> shows the last product's picture until the new one has loaded. */
const pictureView = ({ image }: ComparedProduct): TemplateResult =>
  html`<div class="picture">
    ${image && keyed(image, html`<img part="image" alt="" loading="lazy" src=${image} @error=${hideBrokenImage} />`)}
  </div>`;

function nameView(product: ComparedProduct, { actions, nameLetters }: HeaderFrame): TemplateResult {
  const open = (event: MouseEvent): void => actions.open(product, event);
  return html`<a
    part="name"
    class="fit"
    dir="auto"
    href=${product.href ?? nothing}
    .style=${`--_letters: ${nameLetters || 1}`}
    @click=${open}
    @auxclick=${open}
    >${product.name}</a
  >`;
}

const removeButton = ({ id, name }: ComparedProduct, { wording, actions }: HeaderFrame): TemplateResult =>
  html`<button
    part="remove"
    aria-label=${wording.t('compare.remove', { name })}
    @click=${() => actions.remove(id)}
  ></button>`;

/** It always shows the variant whose values are below it. One that has a column of its own cannot be chosen again. */
function pickerView(product: ComparedProduct, { products, wording, actions }: HeaderFrame): TemplateResult {
  if (!hasChoice(product)) return html`<div class="no-picker"></div>`;
  const { id, name, variants = [] } = product;
  const isTaken = (variantId: string): boolean => variantId !== id && products.some((other) => other.id === variantId);
  const options = isVariant(product) ? variants : [{ id, label: wording.t('compare.choose') }, ...variants];
  return html`<select
    part="picker"
    aria-label=${wording.t('compare.variant', { name })}
    @change=${({ target }: { target: HTMLSelectElement }) => actions.change(product, target.value)}
  >
    ${options.map(
      (option) =>
        html`<option value=${option.id} .selected=${live(option.id === id)} ?disabled=${isTaken(option.id)}>
          ${option.label}
        </option>`,
    )}
  </select>`;
}

/** No cart takes a product whose picker still asks for a choice, so there the button leads to the picker. */
function buyButton(product: ComparedProduct, { wording, actions }: HeaderFrame): TemplateResult {
  const { id, name } = product;
  const press = ({ currentTarget }: Event): void => {
    const picker = (currentTarget as Element).parentElement!.querySelector('select');
    if (picker && !isVariant(product)) picker.focus();
    else actions.buy(id);
  };
  const action = wording.t('compare.buy');
  return html`<button
    part="buy"
    aria-label=${wording.t('compare.buy-label', { action, name })}
    ?disabled=${!actions.canBuy(id)}
    @click=${press}
  >
    <span class="fit" .style=${`--_letters: ${longestWord(action) || 1}`}>${action}</span>
  </button>`;
}

export const productHeader = (product: ComparedProduct, scope: 'col' | 'row', frame: HeaderFrame): TemplateResult =>
  html`<th part="product" scope=${scope} data-product=${product.id}>
    <div class="header">
      <div class="product">
        ${frame.hasPictures ? pictureView(product) : nothing}${nameView(product, frame)}
        ${frame.removable ? removeButton(product, frame) : nothing}
      </div>
      ${frame.hasPickers ? pickerView(product, frame) : nothing}${frame.buyable ? buyButton(product, frame) : nothing}
      <slot name="actions:${product.id}"></slot>
    </div>
  </th>`;
