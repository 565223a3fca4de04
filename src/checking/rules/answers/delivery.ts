import { identity, quote } from '../../../core/data.js';
import type {
  Delivery,
  DeliveryLine,
  DeliveryOption,
  DeliveryOutcome,
  DeliverySnapshot,
} from '../../../delivery/rules/types.js';
import { type Cell, STALE } from '../../../core/values/cell.js';
import { deliverySubject } from './delivery-subject.js';
import type { AnswerKind } from './kind.js';
import { answerShape, id, list, word } from './shape.js';
import { priceForPrompt } from './prompt-price.js';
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

/** A conditional date stays out, as it supports no text. */
function outcomeForm({ verdict, reason, earliestDate, latestDate, note, heldUpBy }: DeliveryOutcome): object {
  return { verdict, reason, earliestDate, latestDate, note, heldUpBy };
}

function optionForm(option: DeliveryOption): object {
  const { id, label, kind, place, price } = option;
  return { id, label, kind, place, price: price && priceForPrompt(price), ...outcomeForm(option) };
}

const lineForm = (line: DeliveryLine): object => ({
  productId: line.productId,
  name: line.name,
  quantity: line.quantity,
  ...outcomeForm(line),
});

/** A card for each call, in the calls' order. */
const cardsOf = ({ items, evidence }: DeliverySnapshot): readonly DeliverySnapshot['evidence'][number][] =>
  items?.flatMap((line) => line.evidence) ?? evidence;

function deliveryForm(snapshot: DeliverySnapshot): object {
  const { productId, productName, quantity, deliverBy, today, targetDate, optionId, options, items } = snapshot;
  const cards = cardsOf(snapshot);
  const evidence = snapshot.calls.map(({ name, sourceId }, index) => {
    const { state, reason, value } = cards[index]!;
    // The tool's own dates stay out where the verdict does not rest on them, or a model would promise them.
    const values = index % 2 ? { covered: (value as Delivery | undefined)?.covered } : value;
    return { tool: name, productId: items?.[Math.floor(index / 2)]!.productId, sourceId, state, reason, ...values };
  });
  return {
    productId,
    productName,
    quantity,
    deliverBy,
    today,
    targetDate,
    ...outcomeForm(snapshot),
    optionId,
    options: options?.map(optionForm),
    items: items?.map(lineForm),
    evidence,
  };
}

/** An option whose cutoff has passed is evidence that was withdrawn. */
const lapsedOptions = ({ options = [] }: DeliverySnapshot): Cell[] =>
  options.filter(({ reason }) => reason === 'cutoff-passed').map(() => STALE);

export const deliveryAnswers: AnswerKind<DeliverySnapshot, DeliveryAnswer> = {
  shape: answerShape({ verdict: word(ANSWER_VERDICTS), evidence: list(id) }),
  check: (answer, snapshot) => checkVerdict(answer, snapshot) ?? { claims: [] },
  subjects: (snapshot) => [deliverySubject(snapshot)],
  cells: (snapshot) => [...cardsOf(snapshot), ...lapsedOptions(snapshot)],
  today: ({ today }) => today,
  deadline: ({ cutoffAt }) => cutoffAt,
  prompt: deliveryForm,
};
