/** What few replies work out: counts, lengths of time, and half a price. */
import { dateOf, DAY_SECONDS } from '../reading/days.js';
import { amountOf, has } from '../reading/words.js';
import type { Figure } from '../shapes.js';
import type { Lookup } from './lookup.js';
import { type Verdict, verdictOf } from './scene.js';
import { treeOf } from './scope.js';

/** Whether a figure is the time between two dates or times nearby, or one of them plus a length of time. */
function isInterval({ scene: { world, before, sentence }, facts, things, token }: Lookup, given: Figure): boolean {
  const figure = /^(night|[晚夜泊])$/.test(`${token.next?.key}`)
    ? { ...given, dimension: 's', size: DAY_SECONDS }
    : given;
  const words = [sentence, ...before.slice(0, 6)].flatMap(({ tokens }) => tokens).filter((word) => word !== token);
  const results = world.sources
    .filter(({ call }) => call)
    .slice(-2)
    .reverse();
  const fields = [
    ...facts,
    ...(things[0] ? world.factsOf(things[0].line.at(-1)!) : results.flatMap((source) => source.facts)),
  ];
  // A standing fact may say what day it is.
  const standing = world
    .measuring('date')
    .filter(({ thing }) => !thing.source.call)
    .slice(0, 1);
  const secondsOf = (one: Figure): number =>
    one.day ? Date.parse(`${dateOf(one.day, world.today)}`) / 1000 : amountOf(one);
  const valuesOf = (dimension: string, count: number): number[] =>
    [
      ...new Set(
        [...standing, ...words, ...fields].flatMap((own) =>
          own.figure?.dimension === dimension ? secondsOf(own.figure) : [],
        ),
      ),
    ].slice(0, count);
  const isDays = figure.day || figure.size >= DAY_SECONDS;
  const instants = isDays ? [Date.parse(world.today) / 1000, ...valuesOf('date', 6)] : valuesOf('clock', 4);
  const leadsTo = (start: number, length: number, end: number): boolean =>
    start !== end && Math.abs((start + length - end) % (isDays ? Infinity : DAY_SECONDS)) < 1;
  if (figure.dimension === 's')
    return instants.some((start) => instants.some((end) => leadsTo(start, secondsOf(figure), end)));
  // A timetable writes the next day as "01:30+1".
  const isNextDay = has(token.sentence, 'next') || facts.some(({ value }) => /:\d\d\+1$/.test(`${value}`));
  const lengths = [...valuesOf('s', 3), ...(isNextDay ? [DAY_SECONDS] : [])];
  return (
    /date|clock/.test(figure.dimension) &&
    instants.some((start) => lengths.some((length) => leadsTo(start, length, secondsOf(figure))))
  );
}

/** Whether it counts something: the lines of a list, the names in its sentence, or records that fit the words. */
function isCount(lookup: Lookup, { value, dimension }: Figure): boolean {
  const { scene, token, company, things } = lookup;
  const { world, sentence, before, after } = scene;
  if (dimension || sentence.block.row || (lookup.says('#stock') && !has(token.sentence, 'available', 'talk')))
    return false;
  const lines = (others: typeof after, parent = others[0]?.block.parent): number =>
    new Set(
      others.flatMap(({ block }) =>
        block.kind !== 'text' && block.parent === parent && (!block.row || block.header) ? [block.row ?? block] : [],
      ),
    ).size;
  const counts = [
    lines(after, sentence.block),
    lines(before),
    ...['name', 'figure'].map((type) => token.sentence.filter((word) => word.things && word.type === type).length),
  ];
  const recent = world.sources
    .filter(({ call }) => call)
    .slice(-3)
    .flatMap((source) => source.things);
  for (const { children } of new Set([...things.flatMap(treeOf), ...recent])) {
    scene.spend(children.length * company.size * 10);
    const cuesOfEach = children.map((child) => [
      ...child.traits,
      ...child.names.join('|').split('|'),
      ...world.factsOf(child).flatMap(({ flag, words }) => (flag ? [...words] : [])),
    ]);
    const cues = [...company.keys()].filter((cue) => cuesOfEach.some((own) => own.includes(cue)));
    const quantities = children.flatMap((child) =>
      world.factsOf(child).filter(({ words, isProse }) => words.has('#count') && !isProse),
    );
    counts.push(
      ...[cues, ...cues.map((cue) => [cue])].map(
        (all) => cuesOfEach.filter((own) => all.length && all.every((cue) => own.includes(cue))).length,
      ),
      quantities.reduce((sum, { figure }) => sum + (figure?.value ?? 0), 0),
    );
  }
  return value > 0 && counts.includes(value);
}

export const isCounted = (lookup: Lookup, figure: Figure): boolean =>
  isInterval(lookup, figure) || isCount(lookup, figure);

/** "Half price" needs a former price that is twice the price. With none, it is in doubt. */
export function judgeHalf({ facts }: Lookup): Verdict {
  const prices = facts.filter(({ figure, words }) => figure?.dimension === 'money' && words.has('#price'));
  const [price, former] = [false, true].map((isFormer) =>
    prices.find(({ words }) => words.has('#former') === isFormer),
  );
  const isHalf = price && former && Math.abs(price.figure!.value / former.figure!.value - 0.5) < 0.02;
  return verdictOf(isHalf || (prices.length === 2 ? isHalf : undefined), price);
}
