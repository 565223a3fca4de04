import { css } from 'lit';

export const styles = css`
  [part='tray'] {
    position: fixed;
    inset: auto 0 var(--_floor, 0);
    z-index: var(--ge-tray-z-index, 100);
    padding: 0 1em 1em;
    /* The bar must fit the window, however large the theme's text is. */
    font-size: min(1em, max(18px, 1rem));
    container: tray / inline-size;
    pointer-events: none;
  }
  .card {
    display: grid;
    grid-template:
      'link link link link' auto
      'heading items actions open' auto / auto minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 1em;
    max-width: 76em;
    margin-inline: auto;
    padding: 0.65em 0.9em 0.65em 1.25em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0.5em 2.5em #0003;
    pointer-events: auto;
  }
  .heading {
    grid-area: heading;
    white-space: nowrap;
  }
  .link {
    grid-area: link;
  }
  .actions {
    grid-area: actions;
    display: flex;
  }
  [part='fold'] {
    display: none;
  }
  [part='open'] {
    grid-area: open;
    display: grid;
    place-items: center;
    min-height: 2.75em;
    padding-inline: 1.3em;
    white-space: nowrap;
  }
  [part='unsaved'] {
    grid-column: 1 / -1;
    margin-top: 0.4em;
    color: var(--_warn);
  }

  ul {
    grid-area: items;
    display: flex;
    gap: 0.5em;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  li {
    flex: 1 1 0;
    display: flex;
    align-items: center;
    gap: 0.55em;
    min-width: 8em;
    max-width: 15em;
    padding: 0.25em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
  }
  .place {
    flex: 0 1 3.4em;
    min-width: 0;
    border-style: dashed;
  }
  .thumbnail {
    flex: none;
    position: relative;
    display: grid;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.45);
    background: linear-gradient(var(--_line) 0 0) var(--_surface);
  }
  .thumbnail::before {
    content: attr(data-letter);
    font-weight: 650;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    background: var(--_surface);
    object-fit: cover;
  }
  [part='name'] {
    flex: 1;
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.8125em;
    font-weight: 500;
    line-height: 1.25;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .cross {
    flex: none;
    position: relative;
    width: max(1.75em, 24px);
    aspect-ratio: 1;
    border-radius: 50%;
    outline-offset: -2px;
  }
  .cross:hover {
    background: var(--_line);
  }
  .cross::before,
  .cross::after {
    content: '';
    position: absolute;
    inset: 50% auto auto 50%;
    width: 0.8em;
    border-top: 1.5px solid;
    translate: -50% -50%;
    rotate: 45deg;
  }
  .cross::after {
    rotate: -45deg;
  }

  @container tray (width < 68em) {
    .card {
      grid-template:
        'link link link' auto
        'items items items' auto
        'heading actions open' auto / 1fr auto auto;
      padding-inline: 0.9em;
    }
    ul {
      margin-block: 0.25em 0.6em;
    }
  }

  /* A phone, either way up: one slim row, which unfolds. */
  @media (width < 44em) or (height < 30em) {
    [part='tray'] {
      padding: 0;
    }
    .card {
      grid-template:
        'heading open' auto
        'items items' minmax(0, auto)
        'actions actions' auto
        'link link' auto / minmax(0, 1fr) auto;
      column-gap: 0.5em;
      max-height: 75dvh;
      padding: 0.5em 0.75em max(0.5em, env(safe-area-inset-bottom));
      border-width: 1px 0 0;
      border-radius: var(--_radius) var(--_radius) 0 0;
    }
    .heading,
    .place,
    .folded :is(ul, .actions, .link) {
      display: none;
    }
    [part='fold'] {
      grid-area: heading;
      display: flex;
      align-items: center;
      gap: 0.7em;
      min-height: 3.15em;
      padding-inline-end: 0.6em;
      font-size: 0.875em;
      font-weight: 600;
      text-align: start;
    }
    [part='fold']::after {
      content: '';
      flex: none;
      width: 0.5em;
      height: 0.5em;
      border: solid;
      border-width: 2px 0 0 2px;
      translate: 0 0.15em;
      rotate: 45deg;
    }
    .unfolded [part='fold']::after {
      translate: 0 -0.15em;
      rotate: 225deg;
    }
    .stack {
      display: flex;
    }
    .unfolded .stack {
      display: none;
    }
    .stack .thumbnail {
      width: 2.5em;
      height: 2.5em;
      box-shadow: 0 0 0 2px var(--_surface);
    }
    .stack .thumbnail + .thumbnail {
      margin-inline-start: -1.1em;
    }
    .stack .thumbnail:not(:last-child)::before {
      margin-inline-end: 1.1em;
    }
    ul {
      align-self: stretch;
      display: block;
      margin-block: 0.5em 0.25em;
      border-block: 1px solid var(--_line);
    }
    li {
      gap: 0.75em;
      max-width: none;
      padding: 0.4em 0;
      border: 0;
    }
    [part='name'] {
      font-size: 0.9375em;
    }
    [part='remove'] {
      width: 2.75em;
    }
    .actions {
      justify-content: space-between;
      margin-inline: -0.6em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation: rise 0.2s ease-out;
    }
  }
  @keyframes rise {
    from {
      translate: 0 1em;
    }
  }
  @media print {
    [part='tray'] {
      display: none;
    }
  }
`;
