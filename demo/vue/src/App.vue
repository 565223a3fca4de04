<script setup lang="ts">
import { createSessionStore, createToolClient, type RecordLookup } from 'grounded-elements';
import { createShippingRulesClient } from 'grounded-elements/sources/shipping-rules';
import { createBagTools, runTicketAgent, ticketFields } from 'grounded-elements/testing';
import { onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';

const BAGS = [
  { id: 'bag-01', name: 'City Commuter' },
  { id: 'bag-02', name: 'Overnight Pro' },
  { id: 'bag-03', name: 'Featherlight' },
];

const customerId = ref('A');
const openId = ref<string>();
const list = useTemplateRef<RecordLookup>('list');

const client = ref(createToolClient(createBagTools()));
const products = ref(BAGS.map(({ id }) => id));
const replacementId = ref('bag-01');
const shipping = createShippingRulesClient({
  country: 'CN',
  timeZone: 'Asia/Shanghai',
  cutoff: '16:00',
  regions: [
    { match: ['20*'], transitDays: 1 },
    { match: ['*'], transitDays: [2, 4] },
  ],
});

const store = createSessionStore();
const session = ref(store.snapshot);
onUnmounted(store.subscribe((next) => (session.value = next)));

let current: string | undefined;

/** The agent's events go to the session. Only its tool's result goes to the list, which refuses one for an earlier question. */
async function ask(search?: string) {
  stop();
  openId.value = undefined;
  const queryId = (current = list.value!.beginQuery());
  for await (const event of runTicketAgent({ customerId: customerId.value, queryId, search, delay: 300 })) {
    if (queryId === current) store.push(event);
    if (event.type === 'tool-result') list.value?.applyResult(event.result, queryId);
  }
}

function stop() {
  if (list.value!.snapshot.status === 'loading') list.value!.applyResult({ ok: false, reason: 'cancelled' }, current);
  current = undefined;
  store.stop();
}

function start() {
  store.reset();
  ask();
}

onMounted(start);
// After the render, as new `args` would end a question that began before them.
watch(customerId, start, { flush: 'post' });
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

    <agent-session
      :session="session"
      :strings="{ 'tool.lookup_records': 'Look up tickets', 'session.placeholder': 'Search for “invoice”' }"
      @message-send="ask($event.detail.text)"
      @run-stop="stop"
    />

    <div>
      <h2>Tickets</h2>
      <record-lookup
        ref="list"
        manual
        caption="Tickets"
        :args="{ customerId }"
        :fields="ticketFields()"
        :selected="openId"
        @record-open="openId = $event.detail.recordId"
      />

      <h2>Replacements to offer{{ openId && ` on ${openId}` }}</h2>
      <compare-table
        layout="rows"
        removable
        fields="price, stock"
        :products="products"
        :tool-client="client"
        @product-remove="products = products.filter((id) => id !== $event.detail.productId)"
      />

      <h2>When would it arrive?</h2>
      <label>
        Replacement
        <select id="replacement" v-model="replacementId">
          <option v-for="{ id, name } in BAGS" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <!-- Dates come from the check's own client, and stock from the provider around it. -->
      <tool-provider :tool-client="client">
        <delivery-check
          :product-id="replacementId"
          :tool-client="shipping"
          region="200040"
          deliver-by="any"
          collapsed
        />
      </tool-provider>
    </div>
  </main>
</template>
