import { isolate } from '../../../core/bidi.js';
import type { DeliverySnapshot } from '../../../delivery/rules/types.js';
import type { Evidence, Subject } from '../../rules/spans/evidence.js';
import type { Fact } from '../../rules/spans/facts.js';
import type { Reference } from '../../rules/spans/references.js';
import type { TextDelivery } from '../../rules/text/types.js';
import type { CellValue } from '../../../core/values/field-types.js';
import type { Field } from '../../../core/values/fields.js';
import { formatter } from '../../../core/values/intl.js';
import { readDate } from '../../../core/values/time.js';
import type { SpanKey } from '../../texts/checked-text.js';
import { fieldLabel } from '../../../base/wording/format.js';
import type { Wording } from '../../../base/wording/wording.js';
import { answerWords } from '../../../delivery/elements/answer-words.js';
import { dateWords } from '../../../delivery/elements/time-words.js';
import { joined } from '../../../delivery/elements/words.js';
import { cellWords } from '../../../base/cell-view.js';
import type { Source } from './sources.js';

export type TextWording = Wording<SpanKey>;

function deliveryWords(delivery: TextDelivery, wording: TextWording): string {
  const { t } = wording;
  if (delivery.covered === false || delivery.available === false) return t('delivery.unavailable');
  const [today, earliestDate, latestDate] = [delivery.today, delivery.earliestDate, delivery.latestDate].map((date) =>
    readDate(date),
  );
  if (!earliestDate) return t('delivery.unknown');
  return t('delivery.estimate', { date: dateWords({ earliestDate, latestDate }, { today }, wording) });
}

/** The cell that a fact came from, or one that would hold what the host gave. */
function cellOf({ given: { cell, value, unit }, money, stock }: Fact): { field: Field; value?: CellValue } {
  if (cell) return cell;
  const plain = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'text';
  const type = money ? 'money' : stock ? 'stock' : plain;
  return {
    field: { key: '', type, unit: money ? undefined : unit } as Field,
    value: money ?? stock ?? (value as CellValue),
  };
}

/** A known fact's value, with the terms that go with it. */
function valueWords(fact: Fact, wording: TextWording): string {
  if (fact.delivery) return deliveryWords(fact.delivery, wording);
  const { field, value } = cellOf(fact);
  return isolate(joined(cellWords({ state: 'known', value }, field, wording)));
}

function labelWords({ given: { cell, key, label, source } }: Fact, wording: TextWording): string {
  if (cell) return fieldLabel(cell.field, wording);
  return source && key ? wording.t(key === 'stock' ? 'field.stock' : 'delivery.card') : `${label}`;
}

/** The verdict of a delivery check, where that is the fact. It names the goods and the place itself. */
const checkWords = ({ given }: Fact, source: Source | undefined, wording: TextWording): string | undefined =>
  source && given.source === 'delivery' && given.key === 'delivery'
    ? answerWords(source.snapshot as DeliverySnapshot, wording, source.target)
    : undefined;

/** A fact with its subject and label: "Metro, Weight: 780 g". */
export function factWords(
  subject: Subject | undefined,
  fact: Fact,
  source: Source | undefined,
  wording: TextWording,
): string {
  const [name, field] = [subject?.name ?? '', labelWords(fact, wording)];
  return (
    checkWords(fact, source, wording) ??
    wording.t(name ? 'span.fact' : 'span.fact-alone', { name, field, value: valueWords(fact, wording) })
  );
}

/** What stands in place of a reference, or `undefined` where the evidence does not say. */
export function referenceWords(
  { kind, subject, fact, winners }: Reference,
  { subjects }: Evidence,
  source: Source | undefined,
  wording: TextWording,
): string | undefined {
  if (!fact?.isKnown) return;
  if (kind === 'delivery') return factWords(subject, fact, source, wording);
  const value = valueWords(fact, wording);
  if (!winners) return value;
  const names = formatter(Intl.ListFormat, wording.locale).format(
    winners.map((index) => isolate(subjects[index]!.name)),
  );
  return wording.t('span.winner', { names, value });
}
