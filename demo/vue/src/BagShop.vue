<script setup lang="ts">
import { createToolClient } from 'grounded-elements';
import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';
import { createBagTools } from 'grounded-elements/testing';
import { computed, ref } from 'vue';

const BAGS = [
  { id: 'bag-01', name: 'City Commuter' },
  { id: 'bag-02', name: 'Overnight Pro' },
  { id: 'bag-03', name: 'Featherlight' },
];

const client = ref(createToolClient(createBagTools()));
const shipping = createShippingRulesClient({
  country: 'CN',
  timeZone: 'Asia/Shanghai',
  cutoff: '16:00',
  methods: [
    {
      id: 'standard',
      label: 'Standard',
      price: { amount: 0, currency: 'CNY' },
      regions: [{ match: ['*'], transitDays: [2, 4] }],
    },
    {
      id: 'express',
      label: 'Express',
      price: { amount: 1500, currency: 'CNY', per: 'order' },
      regions: [{ match: ['20*'], transitDays: 1 }],
    },
  ],
});

const compared = ref(BAGS.map(({ id }) => id));
const cart = ref<Record<string, number>>({ 'bag-01': 1 });
const items = computed(() =>
  BAGS.filter(({ id }) => cart.value[id]).map(({ id, name }) => ({ productId: id, name, quantity: cart.value[id] })),
);

/** Await your cart's API here. The table says "Added", or shows the message of an error. */
async function add(productId: string) {
  cart.value[productId] = (cart.value[productId] ?? 0) + 1;
}
</script>

<template>
  <tool-provider :tool-client="client">
    <fieldset aria-label="Bags to compare">
      <label v-for="{ id, name } in BAGS" :key="id"
        ><input v-model="compared" type="checkbox" :value="id" /> {{ name }}</label
      >
    </fieldset>
    <compare-table
      removable
      buyable
      fields="price, weightGrams, stock"
      :products="BAGS.filter(({ id }) => compared.includes(id))"
      @product-remove="compared = compared.filter((id) => id !== $event.detail.productId)"
      @product-buy="$event.respondWith(add($event.detail.productId))"
    />

    <h2>Cart</h2>
    <ul>
      <li v-for="{ productId, name, quantity } in items" :key="productId">
        {{ name }} × {{ quantity }}
        <button :aria-label="`Remove ${name} from the cart`" @click="delete cart[productId]">Remove</button>
      </li>
    </ul>
    <p v-if="!items.length">Add a bag to see when it would arrive.</p>
    <!-- Dates come from the check's own client, and stock from the provider around it. -->
    <delivery-check
      v-show="items.length"
      :items="items"
      :tool-client="shipping"
      region="200040"
      deliver-by="any"
      collapsed
    />
  </tool-provider>
</template>
