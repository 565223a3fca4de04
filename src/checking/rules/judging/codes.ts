/** Identifiers: order numbers, tracking numbers, the last digits of a card. */
import type { Fact } from '../evidence/things.js';
import { type Figure, has } from '../reading/token.js';
import { Lookup } from './lookup.js';
import { isUsers } from './said.js';
import type { Scene, Verdict } from './scene.js';

/** The facts with a code, or with one that ends as it does, as in "ending in 7447" and "138****5678". */
function bearersOf({ world, tokens }: Scene, at: number, code: string, isId: boolean): Fact[] {
  const isTail = has(tokens.slice(Math.max(at - 3, 0), at), 'ending') || /[.•…*]/.test(tokens[at - 1]?.text ?? '');
  const [head = '', tail] = code.includes('*') ? code.split(/\*+/) : ['', isTail && code.length > 2 ? code : undefined];
  const byEnds = (): Fact[] | undefined =>
    [...world.byCode].find(([own]) => own.startsWith(head) && own.endsWith(tail!))?.[1];
  const found = world.byCode.get(code) ?? (tail && byEnds()) ?? [];
  if (isId || tail || code.length > 6) return found || [];
  // A short whole number is a code only where the evidence has it as one.
  const isLong = code.length > 3;
  return (found || []).filter(({ figure, value, isProse }) =>
    figure!.dimension
      ? isLong || has(tokens.slice(Math.max(at - 2, 0), at), 'order')
      : isLong && typeof value === 'string' && !isProse && !tokens[at + 1]?.cues.length,
  );
}

/** One order's tracking number is not another's. */
function isAnothers(lookup: Lookup, { thing, field, isProse, words }: Fact, code: string): boolean {
  const { scope, scene } = lookup;
  if (isProse || thing.id === code || scope.naming?.reach !== 'own' || !lookup.says(...words)) return false;
  const [own, second] = scope.things
    .flatMap(({ facts }) => facts)
    .filter((fact) => fact.field === field && !fact.isArgument);
  const hasOther = !!own && !second && ![code, own.thing.id].includes(own.figure?.code);
  return hasOther && !has(scene.tokens, 'versus', '#is changed');
}

/** Judges a code. Gives nothing for a number that is no known code. */
export function judgeCode(scene: Scene, at: number, { code = '', dimension }: Figure): Verdict | undefined {
  const facts = bearersOf(scene, at, code, !!dimension);
  if (!facts.length) return;
  const owner = scene.tokens.findLast((token, index) => index < at && token.names);
  const lookup = new Lookup(scene, at, owner);
  const fact =
    facts.findLast((own) => !own.isArgument && !isAnothers(lookup, own, code)) ?? facts.find((own) => own.isArgument);
  return { verdict: fact ? 'supported' : 'unsupported', fact };
}

/** Judges a code that no result has. Neither "address2", a pattern such as "#W0000000" nor a quoted example is one. */
export function judgeStrangeCode(scene: Scene, at: number, figure: Figure): Verdict | undefined {
  const { tokens } = scene;
  if (isUsers(scene, figure)) return { verdict: 'quoted' };
  const isExample =
    /^['"“‘「]$/.test(tokens[at - 1]?.text ?? '') && has(tokens.slice(Math.max(at - 5, 0), at), 'example');
  const isMistyped = [...scene.world.byCode.keys()].some((code) => code.startsWith(figure.code!.slice(0, -2)));
  return (isExample && !isMistyped) || /^[a-z]{4,}\d$|^\D*(0{4,}|12345\d*)$/.test(figure.code!)
    ? undefined
    : { verdict: 'unsupported' };
}
