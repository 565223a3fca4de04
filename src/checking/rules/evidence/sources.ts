import { isData } from '../../../core/data.js';
import { KIT_CODE } from '../parts.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { Source } from '../shapes.js';
import type { CheckerOptions, TextEvidence, TextSubject } from '../types.js';
import type * as calls from './calls.js';
import { MAX_FACTS } from './facts.js';

type Fields = CheckerOptions['fields'];

let readers: typeof calls;

/** Puts in place what reads tools' results. A check of subjects alone does without that code. */
export const useCalls = (module: typeof calls): void => void (readers = module);

function readEntry(entry: TextEvidence, lexicon: Lexicon, fields: Fields): Source {
  const source: Source = { entry, things: [], facts: [] };
  try {
    if ('result' in entry) return readers.readCall(entry, lexicon, fields);
    if (!('role' in entry)) KIT_CODE.module!.addSubject(source, entry as TextSubject, lexicon);
    else if (entry.role === 'system') return readers.readStanding(entry, lexicon);
    return source;
  } catch {
    // What is circular or too large backs nothing.
    return { entry, things: [], facts: [] };
  }
}

const known = new WeakMap<object, { lexicon: Lexicon; fields: Fields; source: Source }>();

/** Reads each entry once. Past the limit on facts, the oldest entries are left out. */
export function readEvidence(evidence: readonly unknown[], lexicon: Lexicon, fields: Fields): Source[] {
  const sources: Source[] = [];
  let room = MAX_FACTS;
  for (const entry of evidence.filter(isData).reverse()) {
    if (known.get(entry)?.lexicon !== lexicon || known.get(entry)!.fields !== fields)
      known.set(entry, { lexicon, fields, source: readEntry(entry as unknown as TextEvidence, lexicon, fields) });
    const { source } = known.get(entry)!;
    if ((room -= source.facts.length + 1) < 0) break;
    sources.push(source);
  }
  return sources.reverse();
}
