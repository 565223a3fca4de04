import { createApp, h as node, shallowReactive } from 'vue';

/** The least that a Vue table can be. It has no styles, and checks nothing. */
export function vue(root, ids, fields, ask) {
  const results = shallowReactive({});
  for (const id of ids) ask(id).then((result) => (results[id] = result));
  const row = ({ key, label }) =>
    node('tr', { key }, [node('th', label), ...ids.map((id) => node('td', { key: id }, results[id]?.[key] ?? '…'))]);
  const render = () =>
    node('table', [
      node('thead', node('tr', [node('td'), ...ids.map((id) => node('th', { key: id }, results[id]?.name ?? id))])),
      node('tbody', fields.map(row)),
    ]);
  createApp({ render }).mount(root);
}
