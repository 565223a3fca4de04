import { html, nothing, type TemplateResult } from 'lit';
import type { ComparedProduct } from '../../rules/types.js';
import { hideBrokenImage, pictureView } from '../picture.js';
import { mustBreak } from './fit.js';
import type { Scene } from './scene.js';

const noticesView = ({ notices }: ComparedProduct): unknown =>
  notices?.map(
    ({ text, image, href }) =>
      html`<p part="product-notice" class="breaks">
        ${image && html`<img alt="" src=${image} @error=${hideBrokenImage} />`} <a href=${href ?? nothing}>${text}</a>
      </p>`,
  );

export function productHeader(product: ComparedProduct, scope: 'col' | 'row', scene: Scene): TemplateResult {
  const { id, name, href } = product;
  const open = (click: MouseEvent): void => scene.open(product, click);
  return html`<th part="product" scope=${scope} data-product=${id}>
    <div class="header">
      <div class="product">
        ${scene.hasPictures ? html`<div class="picture">${pictureView(product.image)}</div>` : nothing}<a
          part="name"
          class="${scene.nameLetters ? 'fit' : ''}${mustBreak(name) ? ' breaks' : ''}${scene.isAwaited && name === id ? ' awaited' : ''}"
          dir="auto"
          href=${href ?? nothing}
          .style=${`--_letters: ${scene.nameLetters || 1}`}
          @click=${open}
          @auxclick=${open}
          >${name}</a
        >${scene.controls?.removeButton(product)}
      </div>
      ${noticesView(product)}${scene.controls?.view(product, open)}<slot name="actions:${id}"></slot>
    </div>
  </th>`;
}
