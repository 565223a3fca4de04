import * as z from 'zod/mini';
import { identity, quote } from '../data.js';
import type { DeliverySnapshot } from '../delivery/types.js';
import type { TextSubject } from '../text/types.js';
import { DEFAULT_LABELS } from '../values/fields.js';
import { type AnswerKind, answerSchema, idSchema, wordSchema } from './kind.js';
import { rejection } from './rejection.js';
import { ANSWER_VERDICTS, type DeliveryAnswer, type RejectedAnswer } from './types.js';

function checkVerdict({ evidence, verdict }: DeliveryAnswer, snapshot: DeliverySnapshot): RejectedAnswer | undefined {
  const cited = evidence.map(String);
  const due = snapshot.calls.map(({ sourceId }) => sourceId);
  // As sets, since both tools may name the same source.
  const [citedSet, dueSet] = [cited, due].map((ids) => identity([...new Set(ids)].sort()));
  if (citedSet !== dueSet || cited.length > due.length) {
    return rejection('wrong-evidence', `evidence: expected ${identity(due)}, got ${quote(evidence)}`);
  }
  if (verdict !== snapshot.verdict) {
    return rejection('wrong-verdict', `verdict: expected ${snapshot.verdict}, got ${verdict}`);
  }
}

function deliverySubject(snapshot: DeliverySnapshot): TextSubject {
  const { productId, region, verdict, reason, today = '', earliestDate, latestDate, evidence } = snapshot;
  const [stock, { value }] = evidence;
  const lacksStock = verdict === 'unavailable' && reason !== 'later-date' && reason !== 'not-covered';
  const delivery = {
    today,
    earliestDate,
    latestDate,
    covered: value?.covered,
    available: lacksStock ? false : undefined,
  };
  return {
    name: productId ?? '',
    facts: [
      { label: 'Stock', aliases: DEFAULT_LABELS.stock, value: stock.value ?? null },
      { label: 'Delivery', aliases: ['配送', region ?? ''], value: delivery },
    ],
  };
}

function deliveryForm(snapshot: DeliverySnapshot): object {
  const { productId, quantity, deliverBy, today, targetDate, verdict, reason, earliestDate, latestDate } = snapshot;
  const [stock, delivery] = snapshot.evidence;
  // The tool's own dates stay out where the verdict does not rest on them, or a model would promise them.
  const values = [stock.value, { covered: delivery.value?.covered }];
  const evidence = snapshot.calls.map(({ name, sourceId }, index) => {
    const { state, reason } = snapshot.evidence[index]!;
    return { tool: name, sourceId, state, reason, ...values[index] };
  });
  return { productId, quantity, deliverBy, today, targetDate, verdict, reason, earliestDate, latestDate, evidence };
}

export const deliveryAnswers: AnswerKind<DeliverySnapshot, DeliveryAnswer> = {
  schema: answerSchema({ verdict: wordSchema(ANSWER_VERDICTS), evidence: z.array(idSchema, 'a list') }),
  check: (answer, snapshot) => checkVerdict(answer, snapshot) ?? { claims: [] },
  subjects: (snapshot) => [deliverySubject(snapshot)],
  cells: ({ evidence }) => evidence,
  today: ({ today }) => today,
  prompt: deliveryForm,
};
