import { CompareTable } from 'grounded-elements/compare-table';
import { createElement as h, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { vue } from './bare-vue.js';
import { styledVue } from './styled-vue.js';

/** Each contender mounts a table of `ids` by `fields` in `root`, and fills a product's column when `ask(id)` resolves. */
export const contenders = {
  kit(root, ids, fields, ask) {
    const toolClient = { concurrency: ids.length, call: (_, { productId }) => ask(productId) };
    root.append(Object.assign(document.createElement('compare-table'), { products: ids, fields, toolClient }));
  },

  styled: (...given) =>
    styledVue(
      ...given,
      CompareTable.elementStyles.map(({ styleSheet }) => styleSheet),
    ),

  vue,

  react(root, ids, fields, ask) {
    function Table() {
      const [results, setResults] = useState({});
      useEffect(() => {
        for (const id of ids) ask(id).then((result) => setResults((old) => ({ ...old, [id]: result })));
      }, []);
      const row = ({ key, label }) =>
        h(
          'tr',
          { key },
          h('th', null, label),
          ids.map((id) => h('td', { key: id }, results[id]?.[key] ?? '…')),
        );
      const head = h(
        'tr',
        null,
        h('td'),
        ids.map((id) => h('th', { key: id }, results[id]?.name ?? id)),
      );
      return h('table', null, h('thead', null, head), h('tbody', null, fields.map(row)));
    }
    createRoot(root).render(h(Table));
  },

  dom(root, ids, fields, ask) {
    const table = document.createElement('table');
    const lines = [{ key: 'name', label: '' }, ...fields].map(({ key, label }) => {
      const row = table.insertRow();
      row.appendChild(document.createElement('th')).textContent = label;
      return { key, texts: ids.map(() => row.insertCell().appendChild(new Text('…'))) };
    });
    root.append(table);
    ids.forEach((id, column) =>
      ask(id).then((result) => lines.forEach(({ key, texts }) => (texts[column].data = result[key]))),
    );
  },
};
