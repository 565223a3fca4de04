import type { AnswerableSnapshot } from '../../core/answers/check-answer.js';
import { type Grounds, groundsOf } from '../../core/answers/claims.js';
import type { Claim } from '../../core/answers/types.js';
import { comparableFigures } from '../../core/comparison/ranking.js';
import type { AnswerKey } from '../../locales/checked-answer.js';
import { claimedValues } from '../../locales/claims.js';
import { fieldLabel } from '../../locales/format.js';
import type { Wording } from '../../locales/wording.js';
import { answerWords } from '../delivery-check/answer-words.js';
import { cellWords } from '../shared/cell-view.js';

/** One line of an accepted answer. A delivery's has no `claim` and no `grounds`, as it rests on the whole check. */
export interface Line {
  readonly words: string;
  readonly claim?: Claim;
  readonly grounds?: Grounds;
}

const joined = (words: (string | undefined)[]): string => words.filter(Boolean).join(' · ');

function claimWords({ kind }: Claim, grounds: Grounds, wording: Wording<AnswerKey>): string {
  const { field, products } = grounds;
  const [value, otherValue = ''] =
    kind === 'unknown'
      ? [joined(cellWords(products[0]!.cells[field.key]!, field, wording))]
      : claimedValues(kind, grounds, wording);
  const claim = wording.t(`claim.${kind === 'unknown' ? 'value' : kind}`, {
    field: fieldLabel(field, wording),
    name: products[0]!.name,
    other: products[1]?.name ?? '',
    value: value!,
    otherValue,
  });
  const [own, ...others] = comparableFigures(products, field) ?? [];
  return kind !== 'same' && others.includes(own!) ? wording.t('claim.tied', { claim }) : claim;
}

/** An accepted answer in the kit's own words. Every name and figure comes from the snapshot. */
export const linesOf = (
  claims: readonly Claim[],
  snapshot: AnswerableSnapshot,
  wording: Wording<AnswerKey>,
  target?: Element,
): Line[] =>
  snapshot.kind === 'delivery'
    ? [{ words: answerWords(snapshot, wording, target) }]
    : claims.map((claim) => {
        const grounds = groundsOf(claim, snapshot)!;
        return { claim, grounds, words: claimWords(claim, grounds, wording) };
      });
