import { html, type TemplateResult } from 'lit';
import type { ListedProduct } from '../../rules/list/format.js';
import type { ListKey } from '../../texts/compare-list.js';
import type { Wording } from '../../../base/wording/wording.js';
import { pictureView } from '../picture.js';

/** A product's picture, over its first letter for where there is none. */
export const thumbnailView = ({ id, name = id, image }: ListedProduct): TemplateResult =>
  html`<span class="thumbnail" aria-hidden="true" data-letter=${[...name][0]!}>${pictureView(image)}</span>`;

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
