<script setup lang="ts">
import { createHttpClient } from 'grounded-elements';
import { ref, useTemplateRef } from 'vue';

const client = ref(createHttpClient({ endpoint: '/tools' }));
const products = ref([{ id: 'a', name: 'A' }]);
const table = useTemplateRef('table');
</script>

<template>
  <tool-provider :toolClient="client" @tool-call="$event.respondWith($event.detail.args)">
    <compare-table
      id="table"
      ref="table"
      class="wide"
      differences-only
      timeout="5000"
      :products="products"
      @click="table?.refresh()"
      @query-settled="String($event.detail.products[0].cells)"
    >
      <button :slot="`actions:${products[0].id}`">Add</button>
    </compare-table>
    <compare-toggle product-id="tee" name="Tee" />
    <compare-tray max="3" buyable @product-buy="$event.respondWith($event.detail.productId.trim())" />
    <delivery-check product-id="a" :quantity="2" @region-change="$event.detail.region.trim()" />
    <delivery-check :items="[{ productId: 'a', quantity: 2 }]" remember @method-change="$event.detail.method.trim()" />
    <checked-text for="table" text="It costs $5." streaming />
    <checked-answer for="table" show-text @answer-checked="String($event.detail.verdict)" />
    <tool-activity for="table" />
  </tool-provider>
</template>
