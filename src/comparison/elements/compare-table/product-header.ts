import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Wording } from '../../../base/wording/wording.js';
import type { ComparedProduct } from '../../rules/types.js';
import type { CompareKey } from '../../texts/compare-table.js';
import type { Controls } from './controls.js';
import { mustBreak } from './fit.js';

/** What all products' headers are drawn with. */
export interface HeaderFrame {
  readonly products: readonly ComparedProduct[];
  readonly wording: Wording<CompareKey>;
  readonly controls?: Controls;
  /** Whether the products' names and pictures may yet come. */
  readonly isAwaited: boolean;
  /** Whether each header has room for a picture. Alike for all, so that the columns line up. */
  readonly hasPictures: boolean;
  /** The longest word of any name, so that all names have one size. */
  readonly nameLetters: number;
  open(product: ComparedProduct, click: MouseEvent): void;
}

const hideBrokenImage = (event: Event): void => void ((event.target as HTMLElement).hidden = true);

/** Keyed, because a reused <img> shows the last product's picture until the new one has loaded. */
const pictureView = ({ image }: ComparedProduct): TemplateResult =>
  html`<div class="picture">
    ${image && keyed(image, html`<img part="image" alt="" loading="lazy" src=${image} @error=${hideBrokenImage} />`)}
  </div>`;

const noticesView = ({ notices }: ComparedProduct): unknown =>
  notices?.map(
    ({ text, image, href }) =>
      html`<p part="product-notice" class="breaks">
        ${image && html`<img alt="" src=${image} @error=${hideBrokenImage} />`} <a href=${href ?? nothing}>${text}</a>
      </p>`,
  );

export function productHeader(product: ComparedProduct, scope: 'col' | 'row', frame: HeaderFrame): TemplateResult {
  const { id, name, href } = product;
  const open = (click: MouseEvent): void => frame.open(product, click);
  return html`<th part="product" scope=${scope} data-product=${id}>
    <div class="header">
      <div class="product">
        ${frame.hasPictures ? pictureView(product) : nothing}<a
          part="name"
          class="${frame.nameLetters ? 'fit' : ''}${mustBreak(name) ? ' breaks' : ''}${frame.isAwaited && name === id ? ' awaited' : ''}"
          dir="auto"
          href=${href ?? nothing}
          .style=${`--_letters: ${frame.nameLetters || 1}`}
          @click=${open}
          @auxclick=${open}
          >${name}</a
        >${frame.controls?.removeButton(product)}
      </div>
      ${noticesView(product)}${frame.controls?.view(product, open)}<slot name="actions:${id}"></slot>
    </div>
  </th>`;
}
