import { boundOf, cuesOf, has, is, isName, isSupposed, isUnspaced, leadOf, restOf } from '../reading/words.js';
import type { Token } from '../shapes.js';
import { Lookup } from './lookup.js';
import { counterparts, rankOf } from './peers.js';
import { type Finding, type Scene, UNSUPPORTED } from './scene.js';

/** "Twice" is never exact, and "about twice" is looser still. */
const SLACK = 0.05;
const ROUGH_SLACK = 0.15;

/** Judges "twice as heavy as the Ridge", "half the price of the Ridge" and "是Ridge的3倍". */
export function judgeMultiple(scene: Scene, from: Token): Finding | undefined {
  const { clause, figure } = from;
  const [subject, rival] = isUnspaced(figure ? from.next : from)
    ? leadOf(from).filter(isName).slice(-2)
    : [leadOf(from, Infinity).findLast(isName), restOf(from).find((word) => word.clause === clause && word.things)];
  const topics = cuesOf(clause.filter((word) => !word.things)).filter((cue) => /^#(?!is )/.test(cue));
  if (!subject || !rival || !topics[0] || isSupposed(from) || has(leadOf(from), 'not')) return;
  const [own, other] = [subject, rival].map(
    (name) => new Lookup(scene, from, name).about(({ words }) => topics.some((cue) => words.has(cue)))[0],
  );
  const terms = own && other && counterparts(own, [own.thing, other.thing], scene.world);
  const found = { from, kind: 'ranking' } as const;
  if (!terms) return figure ? undefined : { ...found, ...UNSUPPORTED };
  // What is "twice as cheap" has half the price.
  const [a, b] = (has(restOf(from).slice(0, 3), 'low') ? terms.toReversed() : terms).map(rankOf);
  const excess = a! / b! / (figure?.value ?? (is(from, 'twice') ? 2 : 0.5)) - 1;
  const bound = boundOf(from);
  const holds =
    !bound || bound === 'about'
      ? Math.abs(excess) <= (bound ? ROUGH_SLACK : SLACK)
      : excess > 0 === (bound === 'over' || bound === 'atLeast');
  return { ...found, ...(holds ? { verdict: 'supported', terms } : UNSUPPORTED) };
}
