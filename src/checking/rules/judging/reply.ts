import { once } from '../../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import type { World } from '../evidence/world.js';
import { JUDGE_CODE, KIT_CODE } from '../parts.js';
import { Outline, readPlain } from '../reading/outline.js';
import { readText } from '../reading/tokens.js';
import { has, is, meanings, statesOf, STOCK } from '../reading/words.js';
import type { Token } from '../shapes.js';
import { judgeFigure } from './figures.js';
import {
  type Finding,
  isRefused,
  type Judged,
  type Operand,
  type Scene,
  type Talk,
  UNSUPPORTED,
  use,
  withinSteps,
} from './scene.js';

/** A longer sentence is refused unread, and only so many sentences around one are looked at. */
const MAX_SENTENCE_CHARS = 1000;
const REACH = 40;
/** A second or two of work. What a text needs beyond that is refused. */
const MAX_STEPS = 25_000_000;
/** The numbers in a text times the values in its evidence. Past this the steps would run out, so none is taken. */
const MAX_PAIRS = 5_000_000;

/** An earlier reply may rest on one before it, and that on another, but no further. */
const MAX_DEPTH = 3;

/** Judges the refused figures again, now that more is shown. A total or a count may come before what it is made of. */
const retry = (scene: Scene, findings: readonly Finding[]): Finding[] =>
  findings.map((own) => {
    const judge =
      isRefused(own) &&
      (own.kind === 'ranking' ? use(JUDGE_CODE.ranking).judgeRanking : own.kind === 'figure' && !own.to && judgeFigure);
    const found = judge && !own.from.figure?.edge ? judge(scene, own.from) : undefined;
    return found?.verdict === 'supported' && !(found.kind === 'figure' && found.fact) ? found : own;
  });

const RANKS = meanings('comparative superlative same wins more less most least sorted first than twice halfAs fold');

const mayRank = (token: Token): boolean =>
  is(token, ...RANKS) ||
  token.type === 'reference' ||
  (token.prev?.word === 'as' && is(token, 'low', 'high')) ||
  (token.prev?.word === 'the' && token.word.endsWith('est'));

const mayState = (token: Token): boolean =>
  is(token, 'allDone', 'succeeded') ||
  statesOf([token]).length > 0 ||
  (/(e[dnt]|[您你])$/.test(token.word) && has(token.clause, 'done'));

function judgeSentence(scene: Scene): Finding[] {
  const { tokens, block } = scene.sentence;
  const { statuses } = scene.world;
  const judges = [
    [tokens, block.header?.tokens, block.row?.[0]!.tokens].some(
      (words = []) => has(words, 'arrive', 'covered', '#eta') || words.some(({ word }) => word === 'expected'),
    ) && use(JUDGE_CODE.delivery).judgeDelivery,
    tokens.some(mayRank) && use(JUDGE_CODE.ranking).judgeRanking,
    has([...tokens, ...(block.header?.tokens ?? [])], ...STOCK) && use(JUDGE_CODE.stock).judgeStock,
    (tokens.some(mayState) || tokens.some(({ key }) => statuses.has(key))) && use(JUDGE_CODE.status).judgeStatus,
    judgeFigure,
  ];
  const findings: Finding[] = [];
  const taken = new Set<Token>();
  scene.spend(tokens.length);
  for (const judge of judges.filter((judge) => judge !== false)) {
    for (const token of tokens) {
      for (const found of taken.has(token) ? [] : [judge(scene, token) ?? []].flat()) {
        const own = tokens.slice(found.from.at, (found.to ?? found.from).at + 1);
        if (own.some((word) => taken.has(word))) continue;
        for (const word of own) taken.add(word);
        findings.push(found);
      }
    }
  }
  const all = findings.length > 1 ? retry(scene, findings) : findings;
  return all
    .map((own) =>
      !isRefused(own) && all.some((other) => isRefused(other) && use(JUDGE_CODE.misses).fallsWith(scene, own, other))
        ? { from: own.from, kind: own.kind, ...UNSUPPORTED }
        : own,
    )
    .sort((a, b) => a.from.at - b.from.at);
}

/** What was said before the entry at `end`. An earlier reply is judged again by today's evidence, when it is needed. */
function talkOf(world: World, end: number, depth: number, judged: Map<number, Operand[]>): Talk {
  const said = world.sources
    .slice(0, end)
    .flatMap(({ entry }, at) => ('role' in entry && typeof entry.text === 'string' ? { ...entry, at } : []))
    .reverse();
  const [users, replies] = ['user', 'assistant'].map((role) =>
    said.filter((entry) => entry.role === role).slice(0, 50),
  );
  // A figure may be part of a name, so it is also read without names.
  const read = ({ text }: { text: string }): Token[] => {
    const tokens = readPlain(text.slice(0, 4000), 0, (plain) => world.read(plain));
    return tokens.concat(
      tokens.flatMap(({ type, text }) =>
        type === 'name' ? readText(text, world.lexicon).filter(({ figure }) => figure) : [],
      ),
    );
  };
  let [asked, recent]: (Token[][] | undefined)[] = [];
  return {
    hasResults: world.sources.slice(users![0]?.at, end).some(({ call }) => call),
    asked: () => (asked ??= users!.map(read)),
    names: (thing) =>
      (recent ??= [...users!.slice(0, 2), ...replies!.slice(0, 2)].map(read)).some((tokens) =>
        tokens.some(({ things }) => things?.has(thing)),
      ),
    said: (figure) =>
      (depth < MAX_DEPTH ? replies! : [])
        .filter(({ text }) =>
          figure ? text.replaceAll(',', '').includes(`${Math.abs(figure.value)}`) : /\d/.test(text),
        )
        .slice(0, 2)
        .flatMap(({ text, at }) => {
          const judge = (): Operand[] =>
            new Reply(world, talkOf(world, at, depth + 1, judged)).extend(text.slice(0, MAX_ANSWER_CHARS), true).shown;
          return (
            judged.get(at) ??
            judged
              .set(
                at,
                judge()
                  .filter(({ facts }) => facts.length)
                  .reverse(),
              )
              .get(at)!
          );
        }),
  };
}

const wholeTalk = once((world: World) => talkOf(world, world.sources.length, 0, new Map()));

/** Judges one reply sentence by sentence, as it grows. */
export class Reply {
  readonly outline: Outline;
  readonly judged: Judged[] = [];
  readonly shown: Operand[] = [];
  #steps = 0;

  constructor(
    readonly world: World,
    readonly talk = wholeTalk(world),
  ) {
    this.outline = new Outline((text) => world.read(text));
  }

  /** `text` has to start with the text given before. */
  extend(text: string, isWhole: boolean): this {
    const { sentences } = this.outline;
    this.outline.extend(text, isWhole);
    if (text.split(/\d[\d.,]*/).length * this.world.facts.length > MAX_PAIRS) this.#steps = Infinity;
    for (let at = this.judged.length; at < sentences.length; at++) {
      const [{ block, tokens, start, end }, last] = [sentences[at]!, sentences.at(-1)!.block];
      const isOrder = tokens.some(mayRank) && use(JUDGE_CODE.ranking).ordersList(tokens);
      if (isOrder && !isWhole && (last === block || (last.parent && last.kind !== 'text'))) break;
      const scene = this.#scene(at, isOrder);
      // A sentence that had to wait is judged from its start.
      while (this.shown.at(-1)?.sentence === scene.sentence) this.shown.pop();
      const isClaim = tokens.some(({ type, senses }) => (type === 'word' ? senses.length : type !== 'sign'));
      const unread: Finding[] = isClaim
        ? [{ from: tokens[0]!, to: tokens.at(-1), kind: 'figure', ...UNSUPPORTED }]
        : [];
      const findings = (end - start <= MAX_SENTENCE_CHARS && withinSteps(() => judgeSentence(scene))) || unread;
      this.judged.push({ scene, findings });
    }
    // This only adds support, so nothing that has shown is taken back.
    this.judged.forEach((own, at) => {
      const findings =
        isWhole && own.findings.some(isRefused) && withinSteps(() => retry(this.#scene(at, true), own.findings));
      if (findings && findings.some((found, place) => found !== own.findings[place]))
        this.judged[at] = { ...own, findings };
    });
    return this;
  }

  #scene(at: number, seesAhead: boolean): Scene {
    const { world, talk, shown, outline } = this;
    const [before, after] = [
      outline.sentences.slice(Math.max(at - REACH, 0), at).reverse(),
      seesAhead ? outline.sentences.slice(at + 1, at + 5 * REACH) : [],
    ];
    const spend = (steps: number): void => {
      if ((this.#steps += steps) > MAX_STEPS) throw new RangeError('too much work');
    };
    return {
      world,
      talk,
      shown,
      sentence: outline.sentences[at]!,
      before,
      after,
      spend,
      objects: KIT_CODE.module?.objects,
    };
  }
}
