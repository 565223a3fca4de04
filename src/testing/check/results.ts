/** Holds each kind of result against the snapshot that the kit made of it. */
import type { ComparisonInput, ComparisonSnapshot } from '../../comparison/rules/index.js';
import { readListedFields } from '../../comparison/rules/wildcard.js';
import { asList, type Data, dig, isBlank, isData, quote, toId } from '../../core/adapting.js';
import type { Call, Cell, Field } from '../../core/index.js';
import { checkDelivery, type DeliveryInput, type DeliverySnapshot } from '../../delivery/rules/index.js';
import type { RecordsInput, RecordsSnapshot } from '../../records/rules/index.js';
import { KEY_HINTS, lacks } from './hints.js';
import { detailNotes, error, fieldNotes, keyNotes, type Note, problemsOf, staleNote, warning } from './notes.js';

/** A call that gave an object, and that object. */
interface Answered {
  readonly call: Call;
  readonly result: Data;
  readonly now: number;
}

/** Says what is wrong with one call's result. */
export type Explain<Input, Snapshot> = (answered: Answered, shown: Snapshot, input: Input) => Note[] | Promise<Note[]>;

const cellNotes = (source: Data, field: Field, { reason }: Cell, { call, now }: Answered): Note[] => [
  ...fieldNotes(source, field),
  ...(reason === 'stale' ? [staleNote(field.key, call, field.maxAge!, now)] : []),
];

export const productNotes: Explain<ComparisonInput, ComparisonSnapshot> = (answered, snapshot, input) => {
  const { call, result, now } = answered;
  const product = snapshot.products.find(({ id }) => id === call.args.productId)!;
  const { fields, wildcard } = readListedFields(input.fields);
  const named = fields.filter((field) => field.tool === call.name && field !== wildcard);
  const notes = named.flatMap((field) => cellNotes(result, field, product.cells[field.key]!, answered));

  if (wildcard?.tool === call.name) {
    const hint = KEY_HINTS.attributes;
    const isOwn = (problem: string): boolean => !named.some(({ key }) => problem.startsWith(`${key}: `));
    const isStale = snapshot.fields.some(({ key, attribute }) => attribute && product.cells[key]!.reason === 'stale');
    if (isBlank(result.attributes)) notes.push(warning('*', 'missing', lacks(result, 'attributes'), hint));
    else if (isStale || call.reason) notes.push(staleNote('checkedAt', call, wildcard.maxAge!, now));
    else
      notes.push(...problemsOf(call).flatMap((text) => (isOwn(text) ? error('*', 'invalid-result', text, hint) : [])));
  }
  if (call.name !== 'get_product_specs') return notes;

  for (const key of ['name', 'image', 'href'] as const) {
    // With no name, a product goes by its id.
    if (isBlank(result[key]) || (product[key] && (product[key] !== product.id || toId(result[key]) === product.id)))
      continue;
    const hint = key === 'name' ? 'Send a short string.' : 'Send one http(s) or relative URL, as a string.';
    notes.push(warning(key, 'invalid-result', `${quote(result[key])} is left out of the product’s header`, hint));
  }
  const given = isBlank(result.variants) ? 0 : [result.variants].flat().length;
  const lost = given - (product.variants?.length ?? 0);
  const hint = 'Send a list of { id, label }, each id once.';
  if (lost) notes.push(warning('variants', 'invalid-result', `${lost} of ${given} are left out of the picker`, hint));
  return notes;
};

const SOUND_STOCK = { unlimited: true };
const SOUND_DELIVERY = { covered: true, earliestDate: '9999-01-01', cutoffAt: null, timeZone: 'UTC' };

/** Why the dates of a result or of one option do not count. `place` comes before a field's name. */
function dateNotes(reason: unknown, given: Data, today?: string, place = ''): Note[] {
  if (reason === 'cutoff-passed') {
    const hint = 'After a cutoff, send the next one and its dates.';
    return [error(`${place}cutoffAt`, reason, `${given.cutoffAt} has passed`, hint)];
  }
  const { earliestDate: first, latestDate: last } = given;
  if (reason !== 'invalid-result') return [];
  const fault = last && `${first}` > `${last}` ? `after latestDate, ${last}` : `before today, ${today}`;
  const hint = 'Send the first day on which an order placed now can arrive, counted in the delivery’s zone.';
  return [error(`${place}earliestDate`, reason, `${first} is ${fault}`, hint)];
}

/** A verdict stops at its first obstacle. So each result is judged again, beside a sound one from the other tool. */
export const deliveryNotes: Explain<DeliveryInput, DeliverySnapshot> = async (answered, snapshot, input) => {
  const { call, result, now } = answered;
  const { productId, region, country } = call.args as DeliveryInput;
  const isStock = call.name === snapshot.evidence[0].tool;
  const ageNotes = call.reason === 'stale' ? [staleNote('checkedAt', call, Number(input.maxAge ?? 300_000), now)] : [];
  if (!productId) return ageNotes;

  const own = { ok: true, value: { ...result, checkedAt: undefined } };
  const other = isStock ? SOUND_DELIVERY : SOUND_STOCK;
  const client = { call: (name: string) => (name === call.name ? own : other) };
  const { quantity } = snapshot.items?.find((item) => item.productId === productId) ?? snapshot;
  const method = isStock ? null : input.method;
  const order = { ...input, items: null, cart: null, productId, quantity, region, country, method, deliverBy: 'any' };
  const { reason, options, evidence, today, calls } = await checkDelivery(order, { client, clock: () => now });
  const unreadable = keyNotes(calls[isStock ? 0 : 1]!, result);
  const notes = [...unreadable, ...ageNotes];

  if (isStock) {
    const hint = 'Send `quantity`, `atLeast` or `unlimited` beside `availability`.';
    const message = `there is no count to show that ${quantity} are in stock`;
    if (reason === 'missing') notes.push(error('quantity', reason, message, hint));
    const stock = evidence[0].value;
    return stock ? [...notes, ...detailNotes({ key: 'stock', type: 'stock' }, result, stock)] : notes;
  }
  if (reason === 'no-time-zone') {
    const hint = 'Send `timeZone`, or give the element a `time-zone`.';
    notes.push(error('timeZone', reason, 'there is no zone to count days in', hint));
  } else if (reason === 'missing') {
    const hint = 'Give `method` the `id` of one of the result’s `options`.';
    notes.push(error('options', reason, `none has the id ${quote(method)}`, hint));
  }
  // An unreadable part has its note already.
  const reasonOf = (own: unknown): unknown => !(own === 'invalid-result' && unreadable.length) && own;
  const entries = asList(result.options).filter(isData);
  const ofOptions = options?.flatMap(({ id, reason }) => {
    const given = entries.find((entry) => toId(entry.id) === id)!;
    return dateNotes(reasonOf(reason), given, today, `options[${quote(id)}].`);
  });
  return [...notes, ...(ofOptions ?? dateNotes(reasonOf(reason), result, today))];
};

export const recordNotes: Explain<RecordsInput, RecordsSnapshot> = (answered, { fields, rows }) => {
  const { call, result } = answered;
  const notes = keyNotes(call, result);
  const [undated, empty] = ['the list is shown as undated', 'there are no records, so no field was tried'];
  if (isBlank(result.snapshotAt)) notes.push(warning('snapshotAt', 'missing', undated, KEY_HINTS.snapshotAt));
  if (!rows.length) notes.push(warning('recordIds', 'missing', empty, 'Try `args` that match some.'));
  if (notes.some(({ field }) => field === 'rows')) return notes;

  const given = new Map(rows.map(({ id }) => [id, [] as Data[]]));
  for (const row of asList(result.rows).filter(isData)) given.get(toId(row.id)!)?.push(row);
  const first = dig(result, 'rows', '0');
  const noRow = first ? `no row has this id. The first row: ${quote(first)}` : lacks(result, 'rows');

  function notesOf(sources: Data[], field: Field, cell: Cell): Note[] {
    const found =
      cell.state === 'not-applicable' ? [] : sources.flatMap((row) => cellNotes(row, field, cell, answered));
    const disagree = sources.length > 1 && cell.reason === 'invalid-result' && found.every(({ level }) => level);
    return disagree ? [error(field.key, 'invalid-result', 'its rows disagree', 'Send each id once.')] : found;
  }
  const ofRows = rows.flatMap(({ id, cells }) => {
    const sources = given.get(id)!;
    const own = fields.flatMap((field) => notesOf(sources, field, cells[field.key]!));
    return (sources.length ? own : [error('rows', 'missing', noRow, KEY_HINTS.rows)]).map((note) => ({
      ...note,
      recordId: id,
    }));
  });
  return [...notes, ...ofRows];
};
