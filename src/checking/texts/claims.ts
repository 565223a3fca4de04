import type { Grounds } from '../rules/answers/claims.js';
import type { ClaimKind } from '../rules/answers/types.js';
import { formatValue, valueNotes } from '../../base/wording/format.js';
import type { Wording } from '../../base/wording/wording.js';

/** The known values that a claim names, in words: its own product's, and for a comparison the other's. */
export function claimedValues(kind: ClaimKind, { field, products }: Grounds, wording: Wording): string[] {
  const values = products.slice(0, 2).map(({ cells }) => cells[field.key]!.value!);
  const textsWith = (digits?: number): string[] =>
    values.map((value) => formatValue(value, { ...field, digits }, wording));
  // Rounding must not make it "4.5 is lower than 4.5".
  const tried = kind === 'lower' || kind === 'higher' ? [field.digits, undefined, 4, 12] : [];
  const texts = tried.map(textsWith).find(([own, other]) => own !== other) ?? textsWith(field.digits);

  const notes = values.map((value) => valueNotes(value, field, wording).map(({ text }) => text));
  // "The same" gives one value for both products, so one's was-price or count of reviews stays out.
  const isSaid = (note: string): boolean => kind !== 'same' || notes.every((own) => own.includes(note));
  return texts.map((text, index) => [text, ...notes[index]!.filter(isSaid)].join(' · '));
}
