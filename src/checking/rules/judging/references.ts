import { fold } from '../../../core/data.js';
import { type Fact, nameKey } from '../evidence/things.js';
import { is, isUnspaced } from '../reading/token.js';
import { Lookup } from './lookup.js';
import { counterparts, nameOf, peersOf, winnersOf } from './peers.js';
import { clauseAt, type Finding, type Scene } from './scene.js';

/** The newest fact that a key names, or else a label or an alias. */
function factNamed(facts: readonly Fact[], name: string): Fact | undefined {
  const known = facts.filter(
    ({ isProse, isArgument, words }) =>
      !isProse && !isArgument && (!words.has('#former') || /former|list|was/i.test(name)),
  );
  const fits = (...names: unknown[]): boolean => names.some((own) => own != null && fold(own) === fold(name));
  return (
    known.findLast(({ key }) => key === name) ??
    known.findLast(({ key, label, given }) => fits(key, label, ...[given?.aliases].flat()))
  );
}

function resolve(scene: Scene, at: number): Partial<Finding> | undefined {
  const { world, tokens } = scene;
  const text = tokens[at]!.text.slice(2, -2).trim().replace(/\s+/g, ' ');
  const current = (): Fact[] =>
    scene.spend(world.facts.length) ? world.facts.filter((fact) => !world.replaced.has(fact)) : [];
  // Both a label and an id may have "of" in them, so each is tried.
  for (const { index } of text.matchAll(/ of /gi)) {
    const things = world.names.thingsOf({ ...tokens[at]!, names: [nameKey(text.slice(index + 4), world.lexicon)] });
    const fact = factNamed(
      [...things].flatMap((thing) => world.factsOf(thing)),
      text.slice(0, index),
    );
    if (!fact) continue;
    // In "The Ridge costs {{price of metro}}", a reader would take it for the Ridge's.
    const { scope } = new Lookup(scene, at);
    const isOthers =
      scope.naming?.reach === 'own' &&
      !scope.things.some((thing) => things.has(thing)) &&
      !clauseAt(tokens, at).some((token) => is(token, 'versus', 'than') && !isUnspaced(token));
    return isOthers || (scope.isForeign && tokens.slice(0, at).some((token) => is(token, '#price', 'be')))
      ? undefined
      : { fact };
  }
  if (/^delivery$/i.test(text))
    return {
      fact:
        current().findLast(({ delivery, key }) => delivery && key === 'delivery') ??
        current().find(({ delivery }) => delivery),
    };
  const [, kind, field] = /^(lowest|highest) (.+)$/i.exec(text) ?? [];
  const first = kind && factNamed(current(), field!);
  const facts = first && counterparts(first, peersOf(first.thing, world), world);
  if (!facts || !facts.length) return;
  const end = kind!.toLowerCase() as 'lowest';
  const winners = winnersOf(facts, end);
  return { fact: winners[0], ranking: { end, names: winners.map(({ thing }) => nameOf(thing, world) ?? '') } };
}

/** Fills `{{<field> of <id>}}`, `{{lowest <field>}}`, `{{highest <field>}}` and `{{delivery}}`. */
export function judgeReference(scene: Scene, at: number): Finding | undefined {
  if (scene.tokens[at]!.type !== 'reference') return;
  const found = resolve(scene, at);
  const isKnown = found?.fact && found.fact.value !== null;
  if (isKnown && found.fact!.figure)
    scene.shown.push({
      figure: found.fact!.figure,
      facts: [found.fact!],
      words: found.fact!.words,
      sentence: scene.sentence,
    });
  return { from: at, to: at, kind: 'reference', ...(isKnown && found), verdict: isKnown ? 'supported' : 'unsupported' };
}
