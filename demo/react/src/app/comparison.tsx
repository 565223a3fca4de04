'use client';

import { CompareTable, DeliveryCheck } from 'grounded-elements/react';
import { useState } from 'react';
import { BAGS } from '../bags';

export function Comparison() {
  const [compared, setCompared] = useState(BAGS.map(({ id }) => id));
  const [cart, setCart] = useState<string[]>([]);
  const items = BAGS.filter(({ id }) => cart.includes(id)).map(({ id, name }) => ({
    productId: id,
    name,
    quantity: cart.filter((other) => other === id).length,
  }));

  const toggle = (id: string) => setCompared((ids) => (ids.includes(id) ? without(ids, id) : [...ids, id]));

  /** Await your cart's API here. The table says "Added", or shows the message of an error. */
  async function add(productId: string) {
    setCart((ids) => [...ids, productId]);
  }

  return (
    <>
      <h1>Which bag suits you?</h1>
      <fieldset aria-label="Bags to compare">
        {BAGS.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" value={id} checked={compared.includes(id)} onChange={() => toggle(id)} /> {name}
          </label>
        ))}
      </fieldset>
      {/* The arrays are new on every render. They are equal by value, so nothing is asked again. */}
      <CompareTable
        products={BAGS.filter(({ id }) => compared.includes(id))}
        fields={[
          'price',
          'weightGrams',
          'capacityLiters',
          { key: 'rainCover', label: 'Rain cover', type: 'boolean' },
          'stock',
        ]}
        removable
        buyable
        onProductRemove={(event) => toggle(event.detail.productId)}
        onProductBuy={(event) => event.respondWith(add(event.detail.productId))}
      />

      <h2>Your cart ({cart.length})</h2>
      <ul className="cart">
        {items.map(({ productId, name, quantity }) => (
          <li key={productId}>
            {name} × {quantity}
            <button aria-label={`Remove ${name} from the cart`} onClick={() => setCart(without(cart, productId))}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      <p className="hint">
        {!items.length && 'Add a bag to see when it would arrive. '}We deliver within China: try the postcode 200040.
      </p>
      {items.length > 0 && <DeliveryCheck items={items} country="CN" deliverBy="any" remember collapsed />}
    </>
  );
}

const without = (ids: string[], id: string) => ids.filter((other) => other !== id);
