import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ListedProduct } from '../../rules/list/format.js';
import type { ListKey } from '../../texts/compare-list.js';
import type { Wording } from '../../../base/wording/wording.js';

const hideBrokenImage = ({ target }: Event): void => void ((target as HTMLElement).hidden = true);

/** A product's picture, over its first letter for where there is none. */
export function thumbnailView({ id, name = id, image }: ListedProduct): TemplateResult {
  // Keyed, because a reused <img> shows the last product's picture until the new one has loaded.
  const picture = image && keyed(image, html`<img part="image" alt="" src=${image} @error=${hideBrokenImage} />`);
  return html`<span class="thumbnail" aria-hidden="true" data-letter=${[...name][0]!}>${picture}</span>`;
}

export function itemView(
  product: ListedProduct,
  remove: (event: MouseEvent) => void,
  { t }: Wording<ListKey>,
): TemplateResult {
  const { id, name = id } = product;
  return html`<li part="item" data-product=${id}>
    ${thumbnailView(product)}
    <span part="name" dir="auto" title=${name}>${name}</span>
    <button part="remove" class="cross" aria-label=${t('list.remove', { name })} @click=${remove}></button>
  </li>`;
}
