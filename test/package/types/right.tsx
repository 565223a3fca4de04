import { createToolClient, type Session } from 'grounded-elements/core';
import * as Kit from 'grounded-elements/react';
import { useRef } from 'react';

export function Right({ session }: { session: Session }) {
  const table = useRef<Kit.CompareTable>(null);
  return (
    <Kit.ToolProvider toolClient={createToolClient({})} onToolCall={(event) => event.respondWith(event.detail.args)}>
      <Kit.CompareTable
        ref={table}
        id="table"
        className="wide"
        products={['a', 2, { id: 'c', name: 'C' }]}
        layout="rows"
        timeout={undefined}
        clock={Date.now}
        onClick={() => table.current?.refresh()}
        onQuerySettled={(event) => event.detail.products[0].cells}
      />
      <Kit.DeliveryCheck items={[{ productId: 'a' }]} remember onMethodChange={({ detail }) => detail.method.trim()} />
      <Kit.CompareToggle productId={7} name="Tee" list="tees" />
      <Kit.CompareTray
        max={3}
        fields={['price', '*']}
        onProductBuy={(event) => event.respondWith(fetch(event.detail.productId))}
      />
      <Kit.DeliveryCheck productId="a" onQuerySettled={(event) => event.detail.verdict} />
      <Kit.RecordLookup
        args={{ id: 1 }}
        fields={[{ key: 'total', type: 'number', sortable: true }]}
        onQuerySettled={({ detail }) => detail.total?.toFixed()}
        onRecordOpen={(event) => event.detail.recordId.trim()}
      />
      <Kit.AgentSession session={session} onMessageSend={(event) => event.detail.text.trim()} />
      <Kit.CheckedAnswer for="table" showText onAnswerChecked={(event) => event.detail.verdict} />
      <Kit.CheckedText for="table" text="It costs $5." streaming linkOrigins={['https://help.example']} />
      <Kit.ToolActivity for="table" />
    </Kit.ToolProvider>
  );
}

document.querySelector('compare-table')?.addEventListener('query-settled', (event) => event.detail.products);
document.querySelector('compare-table')?.addEventListener('click', (event) => event.clientX);
document.querySelector('delivery-check')?.removeEventListener('query-start', (event) => event.detail.verdict);
document.addEventListener('tool-call', (event) => event.respondWith({ name: event.detail.name }));
document.body.addEventListener('snapshot-change', ({ detail }) => detail.kind === 'records' && detail.rows);
