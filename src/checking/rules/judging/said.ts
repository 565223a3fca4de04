/** Figures that the conversation has, and no result. */
import type { Fact } from '../evidence/things.js';
import { CLOSE } from '../reading/company.js';
import { cuesOf, type Figure, has, is, meanings } from '../reading/token.js';
import { isSameFigure, isWithin, type Miss } from './lookup.js';
import { clauseAt, type Operand, type Scene, stepFrom } from './scene.js';

/** Beside one of these, an amount is offered as the shop's. */
const SHOPS_AMOUNTS = [...meanings('#price #total #balance #difference #shipping #discount #fee'), '#is refunded'];

/** The supported figure that this one repeats, from this reply or an earlier one. */
export function saidBefore({ lookup, figure, isOfNamed }: Miss): Operand | undefined {
  const { scene, scope, company } = lookup;
  const isCalledAlike = ({ words }: Operand): boolean =>
    [...words].some((cue) => cue[0] === '#' && cue !== '#price' && company.has(cue)) ||
    has(scene.tokens, 'comparative', 'more', 'less');
  const mayRepeat = (said: Operand): boolean =>
    said.isDerived ? !isOfNamed || isCalledAlike(said) : !scope.isForeign && !scope.naming;
  return [...scene.shown.filter(({ isDerived }) => isDerived), ...scene.talk.said(figure)].find(
    (said) => isSameFigure(figure, said.figure) && mayRepeat(said),
  );
}

export const isUsers = ({ talk }: Scene, figure: Figure): boolean =>
  talk.asked().some((tokens) => tokens.some((token) => token.figure && isSameFigure(figure, token.figure)));

/** Whether the words give a figure as the user's: "your budget of $300", "under $300", "not $300". */
function isCalledTheirs({ lookup, figure, facts, isOfNamed }: Miss): boolean {
  const { scene, at, bound } = lookup;
  const { tokens } = scene;
  // "Best on a budget: Metro — $59" gives the Metro's price.
  if (isOfNamed && tokens[at - 2]?.names && /^[:：—–-]$/.test(tokens[at - 1]!.text)) return false;
  const isBroken = !has(tokens, 'not') && facts.every((fact) => !bound || !isWithin(bound, figure, fact));
  return (
    is(tokens[stepFrom(tokens, at, -1, 'the')], 'not', 'unlike') ||
    has(clauseAt(tokens, at), 'yours') ||
    lookup.says(...cuesOf(tokens.filter((token) => is(token, 'yours')))) ||
    (!!bound && !(isOfNamed && (isBroken || bound === 'about' || bound === 'atLeast'))) ||
    (tokens[at - 1]?.written === 'your' && !lookup.says('#is refunded', '#balance'))
  );
}

/** Whether the words offer a figure as the shop's fact. */
function isOffered({ lookup, figure, facts, isOfNamed }: Miss): boolean {
  const { scene, scope, company } = lookup;
  if (figure.dimension === 'money')
    return (scope.naming?.reach ?? 'before') !== 'before' || SHOPS_AMOUNTS.some((cue) => company.get(cue)! > 0.5);
  const isStated = isOfNamed && !has(scene.tokens, 'you', 'versus', '#is changed', 'may');
  const isItsField = (fact: Fact): boolean => !fact.isProse && lookup.fit(fact) >= CLOSE && (!!fact.stock || isStated);
  return facts.some(isItsField) || lookup.says('#stock', '#warranty', '#is refunded', '#is returned');
}

/** Whether a figure is the user's own, and stays so in the reply. */
export const isQuoted = (miss: Miss): boolean =>
  isUsers(miss.lookup.scene, miss.figure) && (isCalledTheirs(miss) || !isOffered(miss));
