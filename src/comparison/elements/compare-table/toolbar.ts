import { html, type TemplateResult } from 'lit';
import { fold } from '../../../core/data.js';
import type { CompareKey } from '../../texts/compare-table.js';
import type { Wording } from '../../../base/wording/wording.js';

/** Each switch, and the property that it flips. */
const SWITCHES = {
  differences: 'differencesOnly',
  highlight: 'highlightDifferences',
  empty: 'hideEmpty',
  sources: 'showSources',
} as const;

export type SwitchName = keyof typeof SWITCHES;
export type SwitchedProperty = (typeof SWITCHES)[SwitchName];

/** Reads a list of switches, or its attribute form. A blank one, like `none`, has no switch. */
export function readSwitches(input: unknown): readonly SwitchName[] {
  if (input == null) return ['differences', 'sources'];
  const names = new Set(String(input).split(/\W+/).map(fold));
  return [...names].filter((name): name is SwitchName => Object.hasOwn(SWITCHES, name));
}

export const switchView = (
  name: SwitchName,
  table: Readonly<Record<SwitchedProperty, boolean>>,
  flip: (property: SwitchedProperty) => void,
  { t }: Wording<CompareKey>,
): TemplateResult =>
  html`<button
    part="switch switch-${name}"
    role="switch"
    aria-checked=${table[SWITCHES[name]]}
    @click=${() => flip(SWITCHES[name])}
  >
    ${t(`compare.${name === 'empty' ? 'hide-empty' : name}`)}
  </button>`;

/** Shown while the table is wider than its box. The keyboard scrolls the box itself, so it takes no tab stop. */
export const arrowView = (name: 'previous' | 'next', turn: () => void, { t }: Wording<CompareKey>): TemplateResult =>
  html`<button part=${name} class=${name} tabindex="-1" aria-label=${t(`compare.${name}`)} @click=${turn}></button>`;
