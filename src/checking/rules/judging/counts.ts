import { DAY_MS } from '../../../core/values/time.js';
import { type Thing, treeOf } from '../evidence/things.js';
import { dateOf } from '../reading/days.js';
import { type Figure, has, type Token } from '../reading/token.js';
import { amountOf, type Lookup } from './lookup.js';

const DAY_MINUTES = 1440;

/** Whether a figure is the days or nights between two dates nearby, or the time between two times of day. */
export function isInterval({ scene, scope, company, at }: Lookup, figure: Figure): boolean {
  const { world, tokens, before } = scene;
  const near = [...tokens, ...before.slice(0, 6).flatMap((own) => own.tokens), ...scope.facts].flatMap(
    ({ figure }) => figure ?? [],
  );
  const days = near.flatMap(({ day }) => (day ? Date.parse(dateOf(day, world.today) ?? '') / DAY_MS : [])).slice(0, 6);
  const minutes = [...new Set(near.flatMap(({ dimension, value }) => (dimension === 'clock' ? value : [])))].slice(
    0,
    2,
  );
  const isTime = figure.dimension === 's';
  const isDays =
    (isTime && figure.size * 1000 === DAY_MS) || company.has('night') || /^[晚夜泊]$/.test(tokens[at + 1]?.text ?? '');
  if (isDays) return days.some((day) => days.includes(day + figure.value));
  if (!isTime) return false;
  // "6 hours 30 minutes" is two figures.
  const length = tokens
    .slice(Math.max(at - 2, 0), at + 3)
    .reduce((sum, token) => sum + (token.figure?.dimension === 's' ? amountOf(token.figure) / 60 : 0), 0);
  return length < DAY_MINUTES && minutes.some((start) => minutes.includes((start + length) % DAY_MINUTES));
}

/** Whether a whole number counts something: records that fit the words, the lines of a list, or names. */
export function isCount(lookup: Lookup, { value, dimension }: Figure): boolean {
  const { scene, company, scope } = lookup;
  const { world, sentence, tokens, before, after } = scene;
  if (dimension || sentence.block.row || (lookup.says('#stock') && !has(tokens, 'available'))) return false;

  const lines = (others: typeof after, parent = others[0]?.block.parent): number =>
    new Set(
      others
        .map(({ block }) => block)
        .filter((block) => block.kind !== 'text' && block.parent === parent && (!block.row || block.header))
        .map((block) => block.row ?? block),
    ).size;
  const names = (words: readonly Token[]): number[] =>
    ['name', 'figure'].map((type) => words.filter((token) => token.names && token.type === type).length);
  const counts = [lines(after, sentence.block), lines(before), ...names(tokens)];
  const inPlay = new Set([
    ...scope.things.flatMap(treeOf),
    ...world.sources
      .filter(({ call }) => call)
      .slice(-3)
      .flatMap(({ things }) => things),
  ]);
  if (!scene.spend(inPlay.size * company.size)) return false;
  for (const { children } of inPlay) {
    if (children.length < 2) continue;
    const fitting = (cue: string): Thing[] =>
      children.filter(
        ({ traits, names, facts }) =>
          traits.has(cue) ||
          names.some((name) => name.split(' ').includes(cue)) ||
          facts.some(({ flag, words }) => flag && words.has(cue)),
      );
    const groups = [...company.keys()].map(fitting).filter(({ length }) => length);
    const quantities = children.flatMap(({ facts }) =>
      facts.filter(({ words, figure, isProse }) => words.has('#count') && figure && !isProse),
    );
    counts.push(
      ...groups.map(({ length }) => length),
      groups[0]?.filter((thing) => groups.every((group) => group.includes(thing))).length ?? 0,
      quantities.reduce((sum, { figure }) => sum + figure!.value, 0),
    );
  }
  return value > 0 && counts.includes(value);
}
