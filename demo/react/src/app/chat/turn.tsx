import { isTextUIPart, isToolUIPart, type UIMessage } from 'ai';
import { createHttpClient } from 'grounded-elements/core';
import { CheckedText, CompareTable } from 'grounded-elements/react';
import { toolClientFromMessage } from 'grounded-elements/sessions/ai-sdk';
import { BAGS } from '../../bags';

/** Takes over when a message's own results have expired. */
const live = createHttpClient({ endpoint: '/tools' });

/** One message. The table shows what the model's calls found, and the model's words are held to that table. */
export function Turn({ message, streaming }: { message: UIMessage; streaming: boolean }) {
  const text = message.parts
    .filter(isTextUIPart)
    .map((part) => part.text)
    .join('\n\n');
  if (message.role === 'user') return <p className="question">{text}</p>;

  const inputs = message.parts.filter(isToolUIPart).map(({ input }) => input as { productId?: string } | undefined);
  const products = BAGS.filter(({ id }) => inputs.some((input) => input?.productId === id));
  const tableId = products.length ? `table-${message.id}` : undefined;
  return (
    <article>
      {tableId && (
        <CompareTable
          id={tableId}
          products={products}
          switches="none"
          toolClient={toolClientFromMessage(message, { streaming, live })}
        />
      )}
      {text && <CheckedText for={tableId} text={text} streaming={streaming} />}
    </article>
  );
}
