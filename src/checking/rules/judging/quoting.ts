import { listOf } from '../evidence/subjects.js';
import { type Fact, labelTokens } from '../evidence/things.js';
import { has, is, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { boundAt, isSameFigure } from './lookup.js';
import { isInLabel, type Phrase } from './phrases.js';
import type { Finding, Scene } from './scene.js';
import { isAttribute, isCaveat, isCondition, isGeneral, isNeutral } from './strict-words.js';

type Item = readonly Token[];

const items = new WeakMap<Fact, Item[]>();

/** The items of a value that is a list. A note in brackets stays with its item. */
function itemsOf(fact: Fact): Item[] {
  if (items.has(fact)) return items.get(fact)!;
  const found: Token[][] = [[]];
  let isNote = false;
  fact.tokens?.forEach((token, at, all) => {
    // Each line of a value has its own offsets.
    const gap = token.start - (all[at - 1]?.end ?? 0);
    if (/[(（)）]/.test(token.text)) isNote = /[(（]/.test(token.text);
    if (gap < 0) found.push([]);
    if (!isNote && (/^[,;，；、]$/.test(token.text) || (token.text === '/' && gap > 0))) found.push([]);
    else found.at(-1)!.push(token);
  });
  items.set(fact, found);
  return found;
}

/** Topics whose words mean the same only in a label. */
const BROAD = /^#(is |price|weight|colour|total|start|end)/;

const isSameWord = (a: Token, b: Token): boolean =>
  a.key === b.key || (!isUnspaced(a) && a.cues.some((cue) => !BROAD.test(cue) && b.cues.includes(cue)));

const isSameAmount = ({ figure: a }: Partial<Token> = {}, { figure: b }: Partial<Token> = {}): boolean =>
  !!a && !!b && isSameFigure(a, b) && (!a.dimension || a.dimension === b.dimension);

/** "Non-stick" and "sugar-free" do not mention what they deny. */
const isNegated = (tokens: Item, at: number): boolean =>
  [tokens[at - 1], tokens[at - 2]].some((token) => token?.written === 'non') ||
  [tokens[at + 1], tokens[at + 2]].some((token) => token?.written === 'free');

const isDenial = (token: Token): boolean =>
  (is(token, 'not') && token.written !== 'non') || /^(free from|否|无)$/.test(token.written);

/** Holds one phrase against the facts of its subject. */
export class Quoting {
  readonly #scene: Scene;
  readonly #phrase: Phrase;
  readonly #findings: readonly Finding[];

  constructor(scene: Scene, phrase: Phrase, findings: readonly Finding[]) {
    this.#scene = scene;
    this.#phrase = phrase;
    this.#findings = findings;
  }

  /** True if the facts have all these words of it, and false if a yes or a no says the opposite. */
  judge(words: readonly Token[], facts: readonly Fact[]): boolean | undefined {
    const { denial, verb } = this.#phrase;
    // Some words name a fact, by its label. The others have to be quoted from its value.
    const naming = words.filter((word) => facts.some((fact) => this.#names(word, fact)));
    const quoted = words.filter((word) => !naming.includes(word));
    const isNamed = (fact: Fact): boolean => naming.some((word) => this.#names(word, fact));
    const meant = facts.filter(
      (fact) =>
        fact.value !== null &&
        naming.every((word) => this.#names(word, fact) || fact.tokens?.some((own) => isSameWord(word, own))) &&
        this.#isOfSubject(fact, isNamed(fact)),
    );
    // Sunflower oil is no sunflower.
    const isCut = (item: Item, word: Token): boolean => {
      const next = item[item.findIndex((own) => isSameWord(word, own)) + 1];
      const isNoun = isPlainWord(next) && /^[a-z]/.test(next!.text);
      return !word.figure && isNoun && !words.some((other) => isSameWord(other, next!));
    };

    const isInOneItem = (fact: Fact, item: Item): boolean => {
      const own = words.filter((word) => !this.#names(word, fact) || this.#quotes(word, fact, item));
      if (!own.length || !own.every((word) => this.#quotes(word, fact, item))) return false;
      if (isNamed(fact) || own.some(({ figure }) => figure?.dimension || (figure && own.length > 1))) return true;
      // A washable filter does not make the whole washable.
      const isOfPart = is(verb, 'be') && !this.#labels(fact).flat().some(isGeneral);
      return !isOfPart && !own.some((word) => word.figure?.dimension === '' || isCut(item, word));
    };
    if (meant.some((fact) => itemsOf(fact).some((item) => isInOneItem(fact, item)))) return true;

    const truths = meant.map((fact) => this.#judgeLabel(words, fact));
    if (truths.includes(true)) return true;
    if (truths.includes(false)) return meant.length === 1 ? false : undefined;

    // "A 14-inch OLED display" may draw on all that is known of the display.
    const isQuoted = (word: Token): boolean =>
      meant.some(
        (fact) => isNamed(fact) && itemsOf(fact).some((item) => this.#quotes(word, fact, item) && !isCut(item, word)),
      );
    return (!denial && quoted.length > 1 && quoted.every(isQuoted)) || undefined;
  }

  /** The words of a fact's label, and of each alias. */
  #labels({ label, given }: Fact): Token[][] {
    return [label, ...listOf(given?.aliases)].map((name) =>
      labelTokens(`${name}`, this.#scene.world.lexicon).filter(({ type }) => type !== 'sign'),
    );
  }

  #names(word: Token, fact: Fact): boolean {
    const { tokens } = this.#scene;
    if (word.figure) return this.#labels(fact)[0]!.some((own) => isSameAmount(own, word) && isSameAmount(word, own));
    // "24 cm tall" names a height, but "light at 900 g" is an opinion.
    const isOpinion = is(word, 'low', 'high') && !isUnspaced(word) && !tokens[tokens.indexOf(word) - 1]?.figure;
    return isOpinion ? fact.words.has(word.key) : isInLabel(fact, word);
  }

  /** Whether the sentence has a word of a label or a value anywhere. */
  #says(own: Token): boolean {
    return this.#scene.tokens.some(
      ({ key, cues, text }) =>
        key === own.key || own.cues.some((cue) => cues.includes(cue)) || (isUnspaced(own) && text.includes(own.text)),
    );
  }

  /** A strap's weight is not the bag's, nor the bag's the strap's. */
  #isOfSubject(fact: Fact, isNamed: boolean): boolean {
    const { isAttached, verb } = this.#phrase;
    return this.#labels(fact).some((label) => {
      const head = label.at(-1);
      if (!isAttribute(head)) return !(isAttached && is(verb, 'be') && fact.flag !== undefined);
      // To support 5 kg is not to weigh it.
      if (!isNamed && is(head, '#weight') && is(verb, 'link') && !isUnspaced(verb)) return false;
      const part = label.filter((word) => !isGeneral(word) && !isNeutral(word) && !isAttribute(word));
      return part.length ? part.every((word) => this.#says(word)) : !isAttached;
    });
  }

  /** Whether an item has a word or a figure, in the same sense. */
  #quotes(word: Token, fact: Fact, item: Item): boolean {
    const { tokens } = this.#scene;
    const at = tokens.indexOf(word);
    const found = this.#findings.find(({ from }) => from === at)?.fact;
    if (fact.figure && word.figure) return !this.#phrase.denial && (found === fact || isSameAmount(word, fact));
    const isAt = (own: Token, index: number): boolean => {
      if (!word.figure || !own.figure) return isSameWord(word, own) && isNegated(item, index) === isNegated(tokens, at);
      const [bound, said] = [boundAt(item, index), boundAt(tokens, at)];
      const isInRow = /^[x×]$/.test(`${tokens[at - 1]?.written}`) && tokens[at - 2]?.figure;
      return (
        (own.figure === found?.figure || isSameAmount(word, own)) &&
        (!isInRow || isSameAmount(tokens[at - 2], item[index - 2])) &&
        (bound === said || bound === 'about' || (!bound && /about|atMost/.test(said!)))
      );
    };
    return item.some(isAt) && this.#keepsTerms(fact, item);
  }

  /** Whether the sentence has the denial and the caveats of an item, of its label, and of the start of its list. */
  #keepsTerms(fact: Fact, item: Item): boolean {
    const terms = [...this.#labels(fact)[0]!, ...(fact.tokens?.slice(0, 1) ?? []), ...item];
    return (
      terms.some(isDenial) === !!this.#phrase.denial &&
      terms.every((own) => !isCondition(own) && (!isCaveat(own) || this.#says(own)))
    );
  }

  /** Judges words that only name a fact: "it is waterproof", "it has a filter", "it comes in three colours". */
  #judgeLabel(words: readonly Token[], fact: Fact): boolean | undefined {
    const { denial, verb } = this.#phrase;
    const count = words.find(({ figure }) => figure?.isSpelled && !figure.dimension);
    const isSaid = (own: Token): boolean => isNeutral(own) || this.#says(own);
    // A laptop sleeve does not come with a laptop.
    const labels = this.#labels(fact).filter((label) => label.length && isSaid(label.at(-1)!));
    if (!labels.length || !words.every((word) => word === count || this.#names(word, fact))) return;
    const [first = [], ...rest] = itemsOf(fact);
    if (count) return (!denial && /s$/.test(fact.label) && rest.length + 1 === count.figure!.value) || undefined;

    const isNo = first.some(isDenial) && first.every((own) => isNeutral(own) || isDenial(own));
    if (isNo || fact.flag !== undefined) {
      const truth = !!fact.flag !== !!denial;
      return labels.some((label) => label.every(isSaid)) ? truth : (truth && !is(verb, 'be')) || undefined;
    }
    const isThere = first.length > 0 && !has(first, 'atMost') && fact.value !== 'N/A';
    return (isThere && is(verb, 'link') && !denial && this.#keepsTerms(fact, first)) || undefined;
  }
}
