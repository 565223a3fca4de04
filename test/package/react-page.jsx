// A page that gives the wrappers new arrays and a new client on every render.
import { createHttpClient } from 'grounded-elements/core';
import { CompareTable } from 'grounded-elements/react';
import { StrictMode, useState } from 'react';

const IDS = ['bag-01', 'bag-02', 'bag-03'];

function App() {
  const [chosen, setChosen] = useState(IDS);
  const [settled, setSettled] = useState(0);
  const [cart, setCart] = useState(0);
  const toggle = (id) => setChosen((ids) => (ids.includes(id) ? ids.filter((own) => own !== id) : [...ids, id]));

  return (
    <main>
      <output id="cart">Cart: {cart}</output>
      {IDS.map((id) => (
        <input key={id} type="checkbox" value={id} checked={chosen.includes(id)} onChange={() => toggle(id)} />
      ))}
      <CompareTable
        products={IDS.filter((id) => chosen.includes(id))}
        fields={['price', { key: 'rainCover', type: 'boolean' }, 'stock']}
        toolClient={createHttpClient({ endpoint: '/tools' })}
        removable
        onProductRemove={(event) => toggle(event.detail.productId)}
        onQuerySettled={(event) => setSettled(event.detail.products.length)}
      >
        {chosen.map((id) => (
          <button key={id} slot={`actions:${id}`} onClick={() => setCart(cart + 1)}>
            Add to cart
          </button>
        ))}
      </CompareTable>
      <p id="settled">{settled} of 3</p>
    </main>
  );
}

export const page = (
  <StrictMode>
    <App />
  </StrictMode>
);
