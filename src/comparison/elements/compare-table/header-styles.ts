import { css } from 'lit';

/** A product's header, with its picture and name. */
export const headerStyles = css`
  thead [part='product'] {
    vertical-align: top;
  }
  .header {
    position: relative;
    display: flex;
    flex-flow: column;
    gap: 0.5em;
  }
  .product {
    position: relative;
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 0.5em 0.65em;
  }
  /* The rows stay where they are if it turns out that no product has a picture. */
  .columns:where(:not(.showcase, [stuck])) .product {
    min-height: min(var(--_image), 4em);
    align-content: center;
  }
  .picture {
    flex: none;
    width: min(var(--_image), 100%);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_wash);
  }
  [part='image'] {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  [part='name'] {
    /* Beside the picture only with room for a long word, so that a name that arrives seldom moves the rows. */
    flex: 1 1 max(8.25em, var(--_letters) * 0.62em + 0.75em);
    min-width: 0;
    color: inherit;
    font-weight: 600;
    line-height: 1.25;
    text-decoration: none;
  }
  [part='name'][href]:hover {
    text-decoration: underline;
  }
  /* The picture is part of the link. */
  [part='name'][href]::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  /* An id means nothing to a shopper, so a bar holds the name's place. */
  .awaited {
    color: transparent;
    background: linear-gradient(var(--_wash) 0 0) 0 / 100% 1em no-repeat;
  }
  [part='product-notice'] {
    color: var(--_warn);
    font-size: 0.8125em;
    font-weight: 500;
  }
  [part='product-notice'] * {
    max-height: 1.5em;
    color: inherit;
    vertical-align: middle;
  }
  .header ::slotted(*) {
    align-self: start;
  }

  @container frame (max-width: 40em) {
    .window {
      --_image: var(--ge-image-size, 4em);
    }
    .columns .header {
      gap: 0.4em;
    }
    .columns .product {
      min-height: 0;
      align-content: start;
    }
    .columns .product [part='name'] {
      --_largest: 0.9em;
      flex-basis: 100%;
      padding: 0;
    }
    .columns [part='name']:not(.fit) {
      font-size: 0.9em;
    }
    .columns .picture ~ [part='name'] {
      min-height: 2.5em;
    }
  }
`;
