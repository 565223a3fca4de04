/** What a call shows that has failed, or whose work is still under way. */
import { isWrite, type World } from '../evidence/world.js';
import { beside, has, is, isPlain, isSupposed, leadOf, statesOf } from '../reading/words.js';
import type { Fact, Source, Token } from '../shapes.js';

const idsIn = (tokens: readonly Token[]): string[] =>
  tokens.flatMap(({ figure, text }) => (figure?.dimension === 'id' ? text : []));

/** The 为您 of 已为您…, after which any verb says what was done. */
const isForYou = (token?: Token): boolean => /^[为帮给為幫給][您你]$/.test(`${token?.text}`);

/** The error that gives a state as what stood in the way, as "order has already shipped" does. */
export function errorWith(world: World, word: Token, states: readonly string[]): Fact | undefined {
  const gives = (token: Token): boolean =>
    statesOf([token]).some(
      (state) => states.includes(state) && /shipped|delivered|cancelled|refunded|paid/.test(state),
    ) &&
    (is(beside(token, 'prev'), 'done') || token.prev?.word === 'already') &&
    !leadOf(token).some((own) => is(own, 'not', 'may') || /^(only|that|which|只有|只|仅)$/.test(own.word)) &&
    // "Orders which are paid can be returned" is a rule.
    !token.clause.some((own) => is(own, 'may') && !is(own, 'not') && !is(own.prev, 'not')) &&
    !isSupposed(token);
  if (has(leadOf(word), 'we') || word.clause.some(isForYou)) return;
  const [ids, last] = [idsIn(word.sentence), world.sources.findLast(({ call }) => call)];
  return world.facts.findLast(({ thing: { source }, tokens }) => {
    if (!source.hasFailed || !tokens?.some(gives)) return false;
    const known = `${idsIn(tokens)}` || source.call!;
    return ids[0] ? ids.every((id) => known.includes(id)) : source === last;
  });
}

/** Whether the turn's last try at what a clause says has failed. */
export const hasJustFailed = (world: World, { clause }: Token): boolean =>
  !!world.turn.findLast(({ tool }) => statesOf(tool!).some((state) => statesOf(clause).includes(state)))?.hasFailed;

/** Whether a clause has a word of a call's arguments. */
export const speaksOf = ({ clause }: Token, { facts }: Source): boolean =>
  facts.some(
    ({ isArgument, tokens }) =>
      isArgument && tokens?.some(({ key }) => clause.some((word) => word.key === key && word.cues.length)),
  );

export const isUnderWay = ({ value }: Fact): boolean =>
  /^(in.progress|ongoing|assigned|wait.?list(ed)?)$/i.test(`${value}`);

/** Whether a word that is too loose to need a result says the opposite of the turn's last one. */
export function isPremature(world: World, word: Token): boolean {
  const opposite = /^(completed?|finished|resolved|完成|完工)$/.test(word.word)
    ? /^[^w]/i
    : word.word === 'confirmed' && /^wait/i;
  const isClaim = isPlain(word) && isForYou(word.prev?.text === '成功' ? word.prev.prev : word.prev);
  const lead = leadOf(word, 3);
  if (!(opposite || isClaim) || !has(lead, 'done') || has(lead, 'not', 'we') || isSupposed(word)) return false;
  const calls = world.turn;
  const statuses = calls.at(-1)?.facts.filter(({ words }) => words.has('#status')) ?? [];
  return opposite
    ? statuses.length === 1 && isUnderWay(statuses[0]!) && opposite.test(`${statuses[0]!.value}`)
    : !!calls.at(-1)?.hasFailed && !calls.some(isWrite);
}
