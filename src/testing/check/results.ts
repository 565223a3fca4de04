/** Holds each kind of result against the snapshot that the kit made of it. */
import { compareProducts, type ComparisonInput, type ComparisonSnapshot } from '../../comparison/rules/index.js';
import { readListedFields } from '../../comparison/rules/wildcard.js';
import { asList, type Data, dig, isBlank, isData, quote, toId } from '../../core/adapting.js';
import type { Call, Cell, Field, QueryOptions } from '../../core/index.js';
import { checkDelivery, type DeliveryInput, type DeliverySnapshot } from '../../delivery/rules/index.js';
import { lookupRecords, type RecordsInput, type RecordsSnapshot } from '../../records/rules/index.js';
import { lacks } from './hints.js';
import { detailNotes, error, fieldNotes, keyNotes, type Note, problemsOf, staleNote, warning } from './notes.js';

/** A call that gave an object, and that object. */
interface Answered {
  readonly call: Call;
  readonly result: Data;
  readonly now: number;
}

/** A kind of question: its option's name, what that must have, how to ask it, and what is wrong with one result. */
export interface Kind<Input, Snapshot> {
  readonly name: string;
  readonly needs: string;
  ask(input: Input, options: QueryOptions): Promise<Snapshot>;
  explain(answered: Answered, shown: Snapshot, input: Input): Note[] | Promise<Note[]>;
}

const cellNotes = (source: Data, field: Field, { reason }: Cell, { call, now }: Answered): Note[] =>
  fieldNotes(source, field).concat(reason === 'stale' ? staleNote(field.key, call, field.maxAge!, now) : []);

export const COMPARISON: Kind<ComparisonInput, ComparisonSnapshot> = {
  name: 'comparison',
  needs: 'products and fields',
  ask: (input, options) => compareProducts({ ...input, plan: null }, options),
  explain(answered, shown, input) {
    const { call, result, now } = answered;
    const { id, cells, variants = [], ...header } = shown.products.find(({ id }) => id === call.args.productId)!;
    const { fields, wildcard } = readListedFields(input.fields);
    const named = fields.filter((field) => field.tool === call.name && field !== wildcard);
    const notes = named.flatMap((field) => cellNotes(result, field, cells[field.key]!, answered));

    if (wildcard?.tool === call.name) {
      const isStale = shown.fields.some(({ key, attribute }) => attribute && cells[key]!.reason === 'stale');
      const others = problemsOf(call).filter((problem) => !named.some(({ key }) => problem.startsWith(`${key}: `)));
      if (isBlank(result.attributes)) notes.push(warning('*', 'missing', lacks(result, 'attributes')));
      else if (isStale || call.reason) notes.push(staleNote('checkedAt', call, wildcard.maxAge!, now));
      else notes.push(...others.map((problem) => error('*', 'invalid-result', problem)));
    }
    if (call.name !== 'get_product_specs') return notes;

    for (const key of ['name', 'image', 'href'] as const) {
      // With no name, a product goes by its id.
      const isLost = !isBlank(result[key]) && (!header[key] || (header[key] === id && toId(result[key]) !== id));
      if (isLost) notes.push(warning(key, 'invalid-result', `${quote(result[key])} is left out of the header`));
    }
    const given = isBlank(result.variants) ? 0 : [result.variants].flat().length;
    const message = `${given - variants.length} of ${given} are left out of the picker`;
    return notes.concat(given > variants.length ? warning('variants', 'invalid-result', message) : []);
  },
};

const SOUND_STOCK = { unlimited: true };
const SOUND_DELIVERY = { covered: true, earliestDate: '9999-01-01', cutoffAt: null, timeZone: 'UTC' };

/** Why the dates of a result or of one option do not count. `place` comes before a field's name. */
function dateNotes(reason: unknown, given: Data, today?: string, place = ''): Note[] {
  const { earliestDate: first, latestDate: last, cutoffAt } = given;
  const next = 'After a cutoff, send the next one and its dates.';
  if (reason === 'cutoff-passed') return [error(`${place}cutoffAt`, reason, `${cutoffAt} has passed`, next)];
  const fault = last && `${first}` > `${last}` ? `after latestDate, ${last}` : `before today, ${today}`;
  const hint = 'Send the first day on which an order placed now can arrive, counted in the delivery’s zone.';
  return reason === 'invalid-result' ? [error(`${place}earliestDate`, reason, `${first} is ${fault}`, hint)] : [];
}

export const DELIVERY: Kind<DeliveryInput, DeliverySnapshot> = {
  name: 'delivery',
  needs: 'a productId or items, and a region',
  ask: checkDelivery,
  /** A verdict stops at its first obstacle. So each result is judged again, beside a sound one from the other tool. */
  async explain({ call, result, now }, shown, input) {
    const { productId, region, country } = call.args as DeliveryInput;
    const aged = call.reason === 'stale' ? [staleNote('checkedAt', call, Number(input.maxAge ?? 300_000), now)] : [];
    if (!productId) return aged;

    const isStock = call.name === shown.evidence[0].tool;
    const [own, other] = [{ ok: true, value: { ...result, checkedAt: null } }, isStock ? SOUND_DELIVERY : SOUND_STOCK];
    const client = { call: (name: string) => (name === call.name ? own : other), clock: () => now };
    const { quantity } = shown.items?.find((item) => item.productId === productId) ?? shown;
    const method = isStock ? null : input.method;
    const order = { ...input, items: null, cart: null, productId, quantity, region, country, method, deliverBy: 'any' };
    const { reason, options, evidence, today, calls } = await checkDelivery(order, { client });
    const unreadable = keyNotes(calls[isStock ? 0 : 1]!, result);
    const notes = [...unreadable, ...aged];

    if (isStock) {
      const message = `there is no count to show that ${quantity} are in stock`;
      if (reason === 'missing') notes.push(error('quantity', reason, message));
      return notes.concat(detailNotes({ key: 'stock', type: 'stock' }, result, evidence[0].value));
    }
    if (reason === 'no-time-zone') notes.push(error('timeZone', reason, 'there is no zone to count days in'));
    if (reason === 'missing') notes.push(error('options', reason, `none has the id ${quote(method)} of \`method\``));
    // A result that is invalid for an unreadable part has its note already.
    const reasonOf = (own: unknown): unknown => (own !== 'invalid-result' || !unreadable.length) && own;
    const ofOptions = options?.flatMap(({ id, reason }) => {
      const given = asList(result.options).find((entry) => toId(dig(entry, 'id')) === id) as Data;
      return dateNotes(reasonOf(reason), given, today, `options[${quote(id)}].`);
    });
    return notes.concat(ofOptions ?? dateNotes(reasonOf(reason), result, today));
  },
};

/** The notes on one cell of a record, which several rows may give. */
function recordCellNotes(rows: Data[], field: Field, cell: Cell, answered: Answered): Note[] {
  const found = cell.state === 'not-applicable' ? [] : rows.flatMap((row) => cellNotes(row, field, cell, answered));
  const disagree = rows.length > 1 && cell.reason === 'invalid-result' && found.every(({ level }) => level);
  return disagree ? [error(field.key, 'invalid-result', 'its rows disagree', 'Send each id once.')] : found;
}

export const RECORDS: Kind<RecordsInput, RecordsSnapshot> = {
  name: 'records',
  needs: 'args, if only {}',
  ask: lookupRecords,
  explain(answered, { fields, rows }) {
    const { call, result } = answered;
    const notes = keyNotes(call, result);
    const hint = 'Try `args` that match some.';
    if (isBlank(result.snapshotAt)) notes.push(warning('snapshotAt', 'missing', 'the list is shown as undated'));
    if (!rows.length) notes.push(warning('recordIds', 'missing', 'there are no records, so no field was tried', hint));
    if (notes.some(({ field }) => field === 'rows')) return notes;

    const given = new Map(rows.map(({ id }) => [id, [] as Data[]]));
    for (const row of asList(result.rows).filter(isData)) given.get(toId(row.id)!)?.push(row);
    const first = dig(result, 'rows', '0');
    const noRow = first ? `no row has this id. The first row: ${quote(first)}` : lacks(result, 'rows');
    for (const { id, cells } of rows) {
      const own = given.get(id)!;
      const found = fields.flatMap((field) => recordCellNotes(own, field, cells[field.key]!, answered));
      for (const note of own.length ? found : [error('rows', 'missing', noRow)]) notes.push({ ...note, recordId: id });
    }
    return notes;
  },
};
