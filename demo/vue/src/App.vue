<script setup lang="ts">
import { ref } from 'vue';
import BagShop from './BagShop.vue';
import TicketDesk from './TicketDesk.vue';

const customerId = ref('A');
</script>

<template>
  <main>
    <header>
      <h1>Ticket desk</h1>
      <label>
        Customer
        <select v-model="customerId">
          <option value="A">Customer A</option>
          <option value="B">Customer B</option>
        </select>
      </label>
    </header>

    <TicketDesk v-slot="{ openId }" :customer-id="customerId">
      <h2>Replacements to offer{{ openId && ` on ${openId}` }}</h2>
      <BagShop />
    </TicketDesk>
  </main>
</template>
