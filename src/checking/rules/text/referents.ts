import { asserts, type Clause, find, isComparison, verbOf } from './clauses.js';

/** Whom the text is speaking of. */
export interface Focus {
  readonly subjects: readonly number[];
  /** Where "it" could be something else, a mismatch is no contradiction. */
  readonly sure: boolean;
}

/** Whom a clause is about. It has no subjects where that cannot be told. */
export interface Referents extends Focus {
  /** Whom a comparison sets them against. */
  readonly rivals: readonly number[];
}

export interface SentenceReferents {
  readonly referents: readonly Referents[];
  /** For the next sentence. */
  readonly focus: Focus;
  /** The sentence took its subject from the one before. */
  readonly leans: boolean;
}

/** The subjects after "than", or after "the same as". */
function rivalsOf({ tokens }: Clause): readonly number[] | undefined {
  const start = tokens.findIndex(({ role, word }) => role === 'than' || word === 'same');
  return start < 0 ? undefined : tokens.slice(start).find(({ subjects }) => subjects)?.subjects;
}

/** Follows the subject through a sentence: by name, by "it" or "both", or carried over from the clause before. */
export function findReferents(
  clauses: readonly Clause[],
  everyone: readonly number[],
  before: Focus,
): SentenceReferents {
  const inTurn = clauses.some((clause) => find(clause, 'respectively'));
  const leads = new Set<string>();
  let { subjects, sure } = before;
  let leans = false;
  let turn = 0;
  /** The last subjects after "than". */
  let compared: readonly number[] | undefined;
  /** The subjects in an opening such as "Of A and B". */
  let scope: readonly number[] | undefined;

  const referents = clauses.map((clause, index): Referents => {
    const { join, tokens } = clause;
    const next = clauses[index + 1];
    const than = rivalsOf(clause);
    const [named, ...rest] = clause.names.filter((group) => group !== than);
    const other = rest.find((group) => `${group}` !== `${named}`);
    const all = find(clause, 'all');
    const most = find(clause, 'most');
    const compares = isComparison(clause);
    if (!index && next?.names.length && !tokens.some(asserts) && !verbOf(clause)) scope = clause.names[0];

    // "At 780 g, A is the lightest" names its subject late.
    const isOpening = !index && !clause.refers && !verbOf(clause);
    const lead = named ?? (isOpening ? clauses.find(({ names }) => names.length)?.names[0] : undefined);
    if (lead) [subjects, sure] = [lead, !!named];
    else if (compares && find(clause, 'unknown')) subjects = everyone;
    else if (all && !most && !find(clause, 'than')) subjects = +all.word === subjects.length ? subjects : everyone;
    else if (find(clause, 'they') && subjects.length < 2) [subjects, sure] = [everyone, false];
    else if (find(clause, 'it') && subjects.length > 1) subjects = [];
    else if (clause.strange[0] === tokens[0] && (!index || verbOf(clause))) {
      [subjects, sure] = [everyone.length > 1 ? [] : subjects, false];
    }
    if (!lead) leans ||= !leads.size && subjects !== everyone;
    else if (index || !scope) leads.add(`${lead}`);

    // In "lighter than B, which weighs 1 kg" and "780 g vs 1 kg" the figure is the rival's.
    const followsRival =
      /which|aside/.test(join) && next?.join !== 'versus' && clauses[index - 1]?.tokens.at(-1)!.subjects;
    const isRivals = !named && (join === 'versus' || !!(followsRival && compared));
    let own = isRivals ? (compared ?? []) : subjects;
    if (inTurn && clause.figures.length) own = own.slice(turn, ++turn);
    compared = than ?? compared;

    const implied = own.length > 1 && !most ? own : (most ?? all) || everyone.length === 2 ? everyone : [];
    const earlier = `${compared}` === `${own}` ? undefined : compared;
    const rivals =
      than ??
      (find(clause, 'than') && !all
        ? []
        : ((most ? other : ((next && rivalsOf(next)) ?? earlier)) ?? scope ?? implied));
    const isMiscounted = !!all?.word && ![own.length, compares && rivals.length].includes(+all.word);
    const isMuddled = isMiscounted || (other && !most) || (index === 1 && scope && !compares);
    const result = {
      subjects: isMuddled ? [] : own,
      rivals,
      sure: sure && !isRivals && !(most && before.subjects.length > 1),
    };
    if (clause.strange.length && !named && !clause.refers) sure = false;
    return result;
  });

  return { referents, leans, focus: { subjects: leads.size > 1 ? [] : subjects, sure: sure && !compared } };
}
