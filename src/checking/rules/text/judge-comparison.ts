import { type Statement, factsNamed, isNamedInFull } from './statement.js';
import { find, verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { every, judgeFigure, negate, type Truth } from './figures.js';
import { amount, attributeOf, sameDimension } from './mentions.js';

/** Judges "lighter than", "330 g lighter", "the lightest" and "the same". Every value has to be known. */
export function judgeComparison(
  statement: Statement,
  own: readonly Fact[],
  rivals: readonly (readonly Fact[])[],
): Truth {
  const { figures, tokens, negated, bound } = statement;
  const directions = new Set(tokens.filter(({ role }) => role === 'compare').map(({ word }) => word));
  const [direction = find(statement, 'much') && 'more'] = directions;
  const [said] = figures;
  // In "a load of 150 kg, 30 kg more than B" the gap is not in weight.
  const words =
    said && !statement.words.length
      ? (statement.topic.find(({ figure }) => figure && sameDimension(said, figure))?.labels[0] ?? [
          attributeOf(said) ?? '',
        ])
      : statement.words;
  const facts = [own, ...rivals].map((all) => factsNamed(all, words));
  if (!words.length || !direction || directions.size > 1 || figures.length > 1 || !rivals.length) return;
  if (facts.some(({ length }) => length > 1) || (negated && said)) return;
  if (find(statement, 'unknown')) return facts.some(([fact]) => fact && !fact.known) || undefined;

  // "The cheapest in stock", "on Friday", "at its cheapest" and "the cheapest we have" look at other offers than these.
  const isElsewhere = tokens.some(({ role }, index) => /stock|day|will/.test(role) || (index && role === 'it'));
  if (isElsewhere || verbOf(statement)?.word === 'past' || /is|has/.test(tokens.at(-1)!.role)) return;

  const fact = facts[0]![0];
  const [mine, ...theirs] = facts.map(([other]) => (other?.from ? undefined : other?.figure));
  if (!fact || !mine || mine.word === 'date' || !theirs.every((other) => other && sameDimension(mine, other))) return;
  if (facts.some(([other]) => `${other!.labels[0]}` !== `${fact.labels[0]}` && !isNamedInFull(other!, words))) return;

  if (facts.some(([other]) => other!.basis !== fact.basis)) return;

  const most = find(statement, 'most');
  if (said && said.word !== 'percent' && !sameDimension(said, mine)) return;
  // "The cheapest by $5" gives a gap, and does not say to which rival.
  if (most && bound === 'by') return;
  if ((bound && !said) || (most && theirs.every((other) => amount(other!) === amount(mine)))) return;
  const isOwnValue =
    most ?? tokens.find(({ role }, index) => role === 'at' && tokens[index + 1] === said) ?? direction === 'same';
  const truths = theirs.flatMap((other) => {
    const lead = (amount(mine) - amount(other!)) * (direction === 'less' ? -1 : 1);
    const holds = direction === 'same' ? !lead : lead > 0 || (!!most && !lead);
    if (!said) return holds;
    if (isOwnValue) return [holds, judgeFigure(said, mine, bound)];
    const gap =
      said.word === 'percent' && mine.word !== 'percent'
        ? { ...said, value: (lead / amount(other!)) * 100, last: undefined }
        : { ...mine, value: +(lead / mine.size!).toFixed(9) };
    // A share is nearly always rounded, and a figure that is either value itself may not be meant as the gap.
    const isGap = judgeFigure(said, gap, bound ?? (gap.word === mine.word ? bound : 'about'));
    return [holds, isGap || (judgeFigure(said, mine) || judgeFigure(said, other!) ? undefined : isGap)];
  });
  const truth = negate(every(truths), negated);
  // "Not lighter than B and C" may mean either of two things.
  if (negated && !most && new Set(truths).size > 1) return;
  return truth || (isNamedInFull(fact, words) ? truth : undefined);
}
