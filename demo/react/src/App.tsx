import { type ComparisonSnapshot, createHttpClient } from 'grounded-elements/core';
import { CompareTable } from 'grounded-elements/react';
import { StrictMode, useState } from 'react';

const BAGS = [
  { id: 'bag-01', name: 'City Commuter' },
  { id: 'bag-02', name: 'Overnight Pro' },
  { id: 'bag-03', name: 'Featherlight' },
];

function App() {
  const [chosen, setChosen] = useState(BAGS.map(({ id }) => id));
  const [settled, setSettled] = useState<ComparisonSnapshot>();
  const [cart, setCart] = useState<string[]>([]);

  const toggle = (id: string) =>
    setChosen((ids) => (ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id]));

  return (
    <main>
      <header>
        <h1>Commuter bags</h1>
        <output id="cart">Cart: {cart.length}</output>
      </header>
      <fieldset>
        <legend>Compare</legend>
        {BAGS.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" value={id} checked={chosen.includes(id)} onChange={() => toggle(id)} /> {name}
          </label>
        ))}
      </fieldset>

      {/* The arrays and the client are new on every render. They are equal by value, so nothing is asked again. */}
      <CompareTable
        products={BAGS.filter(({ id }) => chosen.includes(id))}
        fields={[
          'price',
          'weightGrams',
          'capacityLiters',
          { key: 'rainCover', label: 'Rain cover', type: 'boolean' },
          'stock',
        ]}
        toolClient={createHttpClient({ endpoint: '/tools' })}
        removable
        onProductRemove={(event) => toggle(event.detail.productId)}
        onQuerySettled={(event) => setSettled(event.detail)}
      >
        {chosen.map((id) => (
          <button key={id} slot={`actions:${id}`} onClick={() => setCart([...cart, id])}>
            Add to cart
          </button>
        ))}
      </CompareTable>
      <p id="settled">{settled && `The last query compared ${settled.products.length} of ${BAGS.length} bags.`}</p>
    </main>
  );
}

export const page = (
  <StrictMode>
    <App />
  </StrictMode>
);
