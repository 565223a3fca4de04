import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

export const hideBrokenImage = ({ target }: Event): void => void ((target as HTMLElement).hidden = true);

/** Keyed, because a reused <img> shows the last product's picture until the new one has loaded. */
export const pictureView = (image?: string): unknown =>
  image && keyed(image, html`<img part="image" alt="" loading="lazy" src=${image} @error=${hideBrokenImage} />`);
