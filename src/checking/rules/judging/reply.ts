import type { World } from '../evidence/world.js';
import { Outline, type Sentence } from '../reading/outline.js';
import type { Figure } from '../reading/token.js';
import type { TextVerdict } from '../types.js';
import { judgeDelivery } from './delivery.js';
import { judgeFigure } from './figures.js';
import { Lookup } from './lookup.js';
import { judgeRanking, ordersList } from './ranking.js';
import { judgeReference } from './references.js';
import type { Finding, Operand, Scene, Talk } from './scene.js';
import { judgeStatus } from './status.js';
import { judgeStock } from './stock.js';
import { judgeWhole } from './strict.js';
import { supportOf } from './support.js';

/** A longer sentence is refused unread, and only so many sentences around one are looked at. */
const MAX_SENTENCE_CHARS = 1000;
const REACH = 40;
/** About a second of work. What a text needs beyond that is refused. */
const MAX_STEPS = 20_000_000;

export interface Judged {
  readonly sentence: Sentence;
  readonly findings: readonly Finding[];
  readonly scene: Scene;
}

const isRefusal = ({ verdict }: Finding): boolean => verdict === 'unsupported' || verdict === 'contradicted';

/** A range stands or falls as one. So do two figures that would both be true in each other's place. */
function fallsWith(scene: Scene, own: Finding, refused: Finding): boolean {
  const [figure, other] = [own, refused].map(({ from }) => scene.tokens[from]!.figure);
  if (figure?.edge && refused.from === own.from + (figure.edge === 'low' ? 2 : -2)) return true;
  if (!own.fact || !figure?.dimension || figure.dimension !== other?.dimension || !scene.spend(0)) return false;
  const holdsAt = ({ from }: Finding, moved: Figure): boolean =>
    !!supportOf(new Lookup(scene, from), { ...moved, edge: scene.tokens[from]!.figure!.edge });
  return holdsAt(own, other) && holdsAt(refused, figure);
}

function judgeSentence(scene: Scene): Finding[] {
  const { tokens, sentence } = scene;
  const unread: Finding[] = tokens.some(({ figure, senses, type }) => figure || senses.length || type === 'reference')
    ? [{ from: 0, to: tokens.length - 1, kind: 'figure', verdict: 'unsupported' }]
    : [];
  if (sentence.end - sentence.start > MAX_SENTENCE_CHARS || !scene.spend(tokens.length)) return unread;
  const findings: Finding[] = [];
  const isFree = (from: number, to = from): boolean => !findings.some((own) => own.from <= to && from <= own.to);
  for (const judge of [judgeDelivery, judgeRanking, judgeStock, judgeStatus, judgeReference, judgeFigure]) {
    for (const at of tokens.keys()) {
      if (!isFree(at) || !scene.spend(findings.length + 5)) continue;
      for (const found of [judge(scene, at) ?? []].flat()) if (isFree(found.from, found.to)) findings.push(found);
    }
  }
  if (!scene.spend(0)) return unread;
  const refused = findings.filter(isRefusal);
  const falls = (own: Finding): boolean => !isRefusal(own) && refused.some((other) => fallsWith(scene, own, other));
  return findings
    .map((own): Finding => (falls(own) ? { ...own, verdict: 'unsupported', fact: undefined, terms: undefined } : own))
    .sort((a, b) => a.from - b.from);
}

/** Judges one reply sentence by sentence, as it grows. */
export class Reply {
  readonly outline: Outline;
  readonly judged: Judged[] = [];
  readonly shown: Operand[] = [];
  readonly #world: World;
  readonly #talk: Talk;
  #steps = 0;

  constructor(world: World, talk: Talk) {
    this.#world = world;
    this.#talk = talk;
    this.outline = new Outline((text) => world.read(text));
  }

  /** `text` has to start with the text given before. */
  extend(text: string, isWhole: boolean): this {
    const { sentences } = this.outline;
    this.outline.extend(text, isWhole);
    while (this.judged.length < sentences.length) {
      const index = this.judged.length;
      const { block, tokens } = sentences[index]!;
      const isOrder = ordersList(tokens);
      const { parent, kind } = sentences.at(-1)!.block;
      if (isOrder && !isWhole && (sentences.at(-1)!.block === block || (parent && kind !== 'text'))) break;
      this.judged.push(this.#judge(index, isOrder, this.shown));
    }
    if (isWhole) this.#lookAhead();
    return this;
  }

  wholeVerdict({ scene, findings }: Judged): TextVerdict {
    return judgeWhole(scene, findings);
  }

  #judge(index: number, seesAhead: boolean, shown: Operand[]): Judged {
    const { sentences } = this.outline;
    const sentence = sentences[index]!;
    const scene: Scene = {
      world: this.#world,
      talk: this.#talk,
      sentence,
      tokens: sentence.tokens,
      before: sentences.slice(Math.max(index - REACH, 0), index).reverse(),
      after: seesAhead ? sentences.slice(index + 1, index + 1 + 5 * REACH) : [],
      shown,
      spend: (steps) => (this.#steps += steps) < MAX_STEPS,
    };
    return { sentence, scene, findings: judgeSentence(scene) };
  }

  /** A total or a count may come before what it is made of. This only adds support, so nothing shown is taken back. */
  #lookAhead(): void {
    this.judged.forEach((own, index) => {
      const isOpen = (finding: Finding): boolean =>
        isRefusal(finding) && (finding.kind === 'figure' || finding.kind === 'ranking');
      if (!own.findings.some(isOpen)) return;
      const end = this.judged[index + 12]?.sentence.start ?? Infinity;
      const { findings } = this.#judge(
        index,
        true,
        this.shown.filter(({ sentence }) => sentence!.start < end),
      );
      const better = (finding: Finding): Finding =>
        (isOpen(finding) &&
          findings.find(
            ({ from, verdict, terms, kind }) =>
              from === finding.from && verdict === 'supported' && (terms || kind === 'ranking'),
          )) ||
        finding;
      this.judged[index] = { ...own, findings: own.findings.map(better) };
    });
  }
}
