import { createApp, h as node, shallowReactive } from 'vue';

/**
 * A Vue table that looks like the kit's: the same `sheets` on the same boxes, and figures through `Intl`.
 * It checks and ranks nothing, and renders every row however long it is.
 */
export function styledVue(root, ids, fields, ask, sheets) {
  const shadow = root.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = sheets;
  const results = shallowReactive({});
  for (const id of ids) ask(id).then((result) => (results[id] = result));
  const numbers = new Intl.NumberFormat(document.documentElement.lang);

  const div = (className, ...children) => node('div', { class: className }, children);
  const header = (id) =>
    node('th', { key: id, part: 'product', scope: 'col' }, [
      div('product', node('a', { part: 'name' }, results[id]?.name ?? id)),
    ]);
  function cell(id, key) {
    const value = results[id]?.[key];
    const state = value === undefined ? 'loading' : 'known';
    const text = typeof value === 'number' ? numbers.format(value) : (value ?? 'Checking…');
    return node('td', { key: id, part: `cell ${state}`, 'data-state': state }, text);
  }
  const row = ({ key, label }) =>
    node('tr', { key, part: 'row' }, [
      node('th', { part: 'label', scope: 'row' }, label),
      ...ids.map((id) => cell(id, key)),
    ]);
  const table = () =>
    node('table', [
      node('thead', node('tr', [node('td', { class: 'corner' }), ...ids.map(header)])),
      node('tbody', fields.map(row)),
    ]);
  const render = () =>
    div(
      'frame columns',
      node('div', { part: 'toolbar', class: 'bar' }, node('button', { role: 'switch' }, 'Differences only')),
      node('div', { class: 'window', style: { '--_count': ids.length } }, div('scroller', table())),
      div('bar footer', node('p', { part: 'summary' }, ids.every((id) => results[id]) ? 'All checked' : 'Checking…')),
    );
  createApp({ render }).mount(shadow);
}
