import fc from 'fast-check';
import { recordsQuery } from '../../../src/records/rules/query.ts';
import { stateOf } from '../../helpers/core.js';
import { formOf, INVALID, makeProduct, MISSING, productForms, replyOf } from '../replies.js';
import { cellWords, fieldLists, maxAgeOf } from './cells.js';

/** The ids that a result lists, and those that it has rows for. */
const LISTS = {
  two: (n) => ({ recordIds: [`x${n}`, `y${n}`], rows: [`y${n}`, `x${n}`] }),
  'row lacking': (n) => ({ recordIds: [`x${n}`, `y${n}`], rows: [`y${n}`] }),
  'row unlisted': (n) => ({ recordIds: [`x${n}`], rows: [`x${n}`, 'secret'] }),
  empty: () => ({ recordIds: [], rows: ['secret'] }),
  'no ids': () => ({ recordIds: undefined, rows: [] }),
  'null ids': (n) => ({ recordIds: null, rows: [`x${n}`] }),
};

export const records = {
  name: 'records',
  query: recordsQuery,
  inputs: {
    args: fc.constantFrom({ status: 'open' }, { status: 'closed' }, {}, null),
    fields: fieldLists,
  },
  reply: replyOf({ ...productForms, list: formOf(LISTS) }),
  takesAgents: true,
  isPersonal: true,

  identity: (inputs) => inputs,
  asksNothing: ({ args }) => !args,
  calls: ({ args, fields }) => [{ name: 'lookup_records', args: args ?? {}, maxAges: fields.map(maxAgeOf) }],

  answer(call, reply, n) {
    const { values, result } = makeProduct(reply, n);
    const { recordIds, rows } = LISTS[reply.list](n);
    return {
      result: { recordIds: recordIds && [...recordIds], rows: rows.map((id) => ({ id, ...result })) },
      failure: recordIds ? undefined : INVALID,
      recordIds,
      rows,
      values,
    };
  },

  expected({ fields }, slots, isFresh) {
    const [slot] = slots ?? [];
    if (!slot?.answer) return { list: slot ? (slot.failure ?? 'loading') : 'idle', records: '' };
    const { recordIds, rows, values } = slot.answer;
    const view = { list: recordIds.length ? 'known' : 'zero', records: recordIds.join() };
    const withdrawn = slot.pending ? 'loading' : (slot.failure ?? 'unknown/stale');
    for (const id of recordIds) {
      for (const field of fields) {
        const shows = rows.includes(id) ? values[field.key].shows : MISSING;
        view[`${id} ${field.key}`] = isFresh(slot, maxAgeOf(field)) ? shows : withdrawn;
      }
    }
    return view;
  },

  viewOf(snapshot) {
    const view = { list: stateOf(snapshot), records: snapshot.recordIds.join() };
    for (const { id, cells } of snapshot.rows) {
      for (const [key, cell] of Object.entries(cells)) view[`${id} ${key}`] = cellWords(cell);
    }
    return view;
  },
};
