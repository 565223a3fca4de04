import { getToolName, isTextUIPart, isToolUIPart, type UIMessage } from 'ai';
import { createHttpClient } from 'grounded-elements/core';
import { CheckedText, CompareTable, DeliveryCheck } from 'grounded-elements/react';
import { toolClientFromMessage } from 'grounded-elements/sessions/ai-sdk';
import { BAGS } from '../../bags';

/** Takes over when a message's own results have expired. */
const live = createHttpClient({ endpoint: '/tools' });

/** One message. The widgets show what the model's calls found, and its words are checked against them. */
export function Turn({ message, streaming }: { message: UIMessage; streaming: boolean }) {
  const text = message.parts
    .filter(isTextUIPart)
    .map((part) => part.text)
    .join('\n\n');
  if (message.role === 'user') return <p className="question">{text}</p>;

  const inputsOf = (name: string) =>
    message.parts
      .filter(isToolUIPart)
      .filter((part) => getToolName(part) === name && part.state !== 'input-streaming')
      .map(({ input }) => Object(input) as { productId?: string; region?: string; quantity?: number });
  const products = BAGS.filter(({ id }) => inputsOf('get_product_specs').some(({ productId }) => productId === id));
  const order = inputsOf('get_delivery').at(-1);
  const tableId = products.length ? `table-${message.id}` : undefined;
  const checkId = order && `delivery-${message.id}`;
  const toolClient = toolClientFromMessage(message, { streaming, live });

  return (
    <article>
      {tableId && <CompareTable id={tableId} products={products} switches="none" toolClient={toolClient} />}
      {order && (
        <DeliveryCheck
          id={checkId}
          productId={order.productId}
          region={order.region}
          quantity={order.quantity}
          deliverBy="any"
          collapsed
          toolClient={toolClient}
        />
      )}
      {text && <CheckedText for={[tableId, checkId].join(' ').trim()} text={text} streaming={streaming} />}
    </article>
  );
}
