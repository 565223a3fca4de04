// The half of the survey that runs in a page, after a classic script.
import { STATES } from '../elements/every-element/states.js';

const frame = () => new Promise(requestAnimationFrame);

export const scriptNames = (members) => [
  ...Object.keys(window.GroundedElements).map((name) => `global ${name}`),
  ...Object.keys(members)
    .filter((tag) => customElements.get(tag))
    .map((tag) => `tag ${tag}`),
];

function classNames(tag, members) {
  const element = document.createElement(tag);
  const { observedAttributes, elementStyles } = element.constructor;
  const css = elementStyles.map(({ cssText }) => cssText).join('');
  return [
    ...observedAttributes.map((name) => `attribute ${name}`),
    ...members
      .filter((name) => name in element)
      .map((name) => `${typeof element[name] === 'function' ? 'method' : 'property'} ${name}`),
    ...[...css.matchAll(/var\(\s*(--ge-[\w-]+)/g)].map(([, name]) => `css ${name}`),
  ];
}

/** A slot that is named after something, such as `actions:bag-01`, is listed as `actions:*`. */
const renderedNames = ({ shadowRoot }) => [
  ...[...shadowRoot.querySelectorAll('slot')].map(({ name }) => `slot ${name.replace(/:[^:]+/g, ':*') || '(default)'}`),
  ...[...shadowRoot.querySelectorAll('[part]')].flatMap((node) => [
    ...[...node.part].map((name) => `part ${name}`),
    ...Object.keys(node.dataset).map((name) => `hook [part~=${node.part[0]}][data-${name}]`),
  ]),
];

/** Types into every field and presses every button, so that the element emits what a user can cause. */
function useControls({ shadowRoot }) {
  for (const field of shadowRoot.querySelectorAll('input, textarea')) field.value = '2';
  for (const button of shadowRoot.querySelectorAll('button')) button.click();
}

/** Puts an element into one state, and lists what it shows and emits there. */
async function stateNames({ show, isShown }) {
  const names = [];
  const parent = document.body.appendChild(document.createElement('div'));
  const element = show(parent);
  element.append(Object.assign(document.createElement('i'), { slot: 'cell:bag-01:price' }));
  element.dispatchEvent = (event) => {
    names.push(`event ${event.type}`);
    return EventTarget.prototype.dispatchEvent.call(element, event);
  };
  for (let frames = 0; !isShown(element) && frames < 300; frames++) await frame();
  await frame();
  names.push(...renderedNames(element));
  useControls(element);
  // With no client of its own, an element asks its ancestors.
  if ('toolClient' in element) element.toolClient = null;
  element.refresh?.();
  await frame();
  parent.remove();
  return names;
}

export async function elementNames(members) {
  const names = Object.keys(members)
    .filter((tag) => customElements.get(tag))
    .flatMap((tag) => classNames(tag, members[tag]).map((name) => `<${tag}> ${name}`));
  for (const state of STATES) names.push(...(await stateNames(state)).map((name) => `<${state.tag}> ${name}`));
  return names;
}
