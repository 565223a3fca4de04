import { css } from 'lit';

/** A product's picture, name and round button, in the table and the tray. */
export const productStyles = css`
  .picture {
    flex: none;
    align-content: center;
    width: var(--_image, 2.75em);
    max-width: 100%;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.7);
    text-align: center;
    &:not(:has(:not([hidden]))) {
      background: linear-gradient(var(--_wash) 0 0) var(--_surface);
      color: var(--_muted);
      &::before {
        content: attr(data-letter);
      }
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
      object-fit: contain;
    }
  }
  [part='name'] {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
  }
  .icon {
    flex: none;
    width: 24px;
    aspect-ratio: 1;
    border-radius: 50%;
    font: 16px/1 system-ui;
    &:hover {
      box-shadow: 0 0 0 1px;
    }
    &::before {
      content: '×';
    }
  }
`;
