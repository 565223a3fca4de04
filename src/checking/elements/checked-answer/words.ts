import type { AnswerableSnapshot } from '../../rules/answers/check-answer.js';
import { type Grounds, groundsOf } from '../../rules/answers/claims.js';
import type { Claim } from '../../rules/answers/types.js';
import { comparableFigures } from '../../../comparison/rules/ranking.js';
import type { AnswerKey } from '../../texts/checked-answer.js';
import { claimSentence } from '../../texts/claim-sentences.js';
import { claimedValues } from '../../texts/claims.js';
import type { Wording } from '../../../base/wording/wording.js';
import { answerWords } from '../../../delivery/elements/answer-words.js';
import { cellWords } from '../../../base/cell-view.js';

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
  const claim = claimSentence(kind, field, wording, {
    name: products[0]!.name,
    other: products[1]?.name ?? '',
    value: value!,
    otherValue,
  });
  const [own, ...others] = comparableFigures(products, field) ?? [];
  return kind !== 'same' && others.includes(own!) ? wording.t('claim.tied', { claim }) : claim;
}

type LinesOf<Snapshot> = (
  snapshot: Snapshot,
  claims: readonly Claim[],
  wording: Wording<AnswerKey>,
  target?: Element,
) => Line[];

/** The type holds this to an entry for each kind of query that can be answered. */
const LINES: { [Snapshot in AnswerableSnapshot as Snapshot['kind']]: LinesOf<Snapshot> } = {
  comparison: (snapshot, claims, wording) =>
    claims.map((claim) => {
      const grounds = groundsOf(claim, snapshot)!;
      return { claim, grounds, words: claimWords(claim, grounds, wording) };
    }),
  delivery: (snapshot, _, wording, target) => [{ words: answerWords(snapshot, wording, target) }],
};

/** An accepted answer in the kit's own words. Every name and figure comes from the snapshot. */
export const linesOf: LinesOf<AnswerableSnapshot> = (snapshot, ...rest) =>
  (LINES[snapshot.kind] as LinesOf<AnswerableSnapshot>)(snapshot, ...rest);
