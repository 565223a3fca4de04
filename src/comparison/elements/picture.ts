import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';

const hide = ({ target }: Event): unknown => ((target as HTMLElement).hidden = true);

/** Each address gets an element of its own, as a reused one shows the last picture until the new one has loaded. */
export const imageView = (src?: string, part = ''): unknown =>
  guard([src], () => src && Object.assign(new Image(), { part, alt: '', loading: 'lazy', src, onerror: hide }));

/** A product's picture, or else the first letter of its name. */
export const pictureView = (image: string | undefined, [letter]: string): TemplateResult =>
  html`<span class="picture" aria-hidden="true" data-letter=${letter ?? ''}>${imageView(image, 'image')}</span>`;
