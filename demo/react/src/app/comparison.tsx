'use client';

import { CompareTable, DeliveryCheck } from 'grounded-elements/react';
import { useState } from 'react';
import { BAGS } from '../bags';

export function Comparison() {
  const [cart, setCart] = useState<typeof BAGS>([]);

  return (
    <>
      <h1>Which bag suits you?</h1>
      {/* The arrays are new on every render. They are equal by value, so nothing is asked again. */}
      <CompareTable
        products={BAGS}
        fields={[
          'price',
          'weightGrams',
          'capacityLiters',
          { key: 'rainCover', label: 'Rain cover', type: 'boolean' },
          'stock',
        ]}
        buyable
        onProductBuy={({ detail }) => setCart([...cart, BAGS.find(({ id }) => id === detail.productId)!])}
      />

      <h2>Your cart ({cart.length})</h2>
      {cart.length ? (
        <DeliveryCheck
          items={cart.map(({ id, name }) => ({ productId: id, name }))}
          country="CN"
          deliverBy="any"
          remember
        />
      ) : (
        <p className="hint">Add a bag to see when it would arrive. We deliver within China: try the postcode 200040.</p>
      )}
    </>
  );
}
