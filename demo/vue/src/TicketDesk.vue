<script setup lang="ts">
import { createSessionStore, type RecordLookup } from 'grounded-elements';
import { runTicketAgent, ticketFields } from 'grounded-elements/testing';
import { onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';

const { customerId } = defineProps<{ customerId: string }>();
const openId = ref<string>();
const list = useTemplateRef<RecordLookup>('list');

const store = createSessionStore();
const session = ref(store.snapshot);
onUnmounted(store.subscribe((next) => (session.value = next)));

let current: string | undefined;

/** The agent's events go to the session. Only its tool's result goes to the list, which refuses one for an earlier question. */
async function ask(search?: string) {
  stop();
  openId.value = undefined;
  const queryId = (current = list.value!.beginQuery());
  for await (const event of runTicketAgent({ customerId, queryId, search, delay: 300 })) {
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
watch(() => customerId, start, { flush: 'post' });
</script>

<template>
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

    <slot :open-id="openId" />
  </div>
</template>
