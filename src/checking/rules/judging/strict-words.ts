/** The words by which whole sentences are judged, beside those of the language tables. */
import { is, isUnspaced, type Meaning, meanings, type Token } from '../reading/token.js';

/** Tells whether a token is one of these words, or has one of these senses. `_` joins a phrase. */
function oneOf(list: string, senses = ''): (token?: Token) => boolean {
  const [words, own] = [new Set(list.split(' ')), meanings(senses)];
  return (token) =>
    !!token && (words.has(token.written.replaceAll(' ', isUnspaced(token) ? '' : '_')) || is(token, ...own));
}

/** These hold a phrase together, as in "a weight of up to 2 kg". */
export const isJoint = oneOf(
  `a an in at x × / @ + ' " just only per non between 的 在`,
  'for to about under over atMost atLeast',
);

const isFiller = oneOf(
  'respectively as now currently still there yes also too either do does did can may right exactly up item items ' +
    'product products unit units one model option options stands contain included ' +
    '了 也 还 仅 只 只要 只需 目前 现在 当前 这款 那款 这个 款 件 商品 产品 正在 能',
  'link the it we be and or but which in with per among than done not unknown',
);

/** Chinese words that claim nothing, and are read a character at a time. */
export const FILLER_PAIRS = /^(功能|包括|配有|可选|暂时|之间)$/;

/** No sentence is trusted to keep one of these conditions. */
export const isCondition = oneOf('excluding orders 不含 满', 'if');

/** Whether a token claims nothing beside a fact. */
export const isNeutral = (token: Token): boolean =>
  token.type === 'sign' ? !/[<>?？]/.test(token.text) : (isFiller(token) || isJoint(token)) && !isCondition(token);

/** The senses of the words that a span of each kind is said with. */
export const SPAN_WORDS: Readonly<Record<string, Meaning[]>> = {
  figure: meanings('more less #total #difference'),
  ranking: meanings('more less comparative followedBy wins'),
  stock: meanings('left inStock available #stock'),
  delivery: meanings('arrive covered estimate may order you today tomorrow #eta'),
  status: meanings('you order doneAfter #status'),
};

export const isArithmetic = oneOf('x × + =', 'more less than comparative superlative #total #difference #discount');

export const isArea = oneOf('area region 该 地 区 所');

/** After "not", these say that a value is unknown. */
export const isTold = oneOf('available specified listed given stated');

/** In a value or a label, these say that what it names is not simply there. */
export const isCaveat = oneOf(
  'request soon dependent depending some recommended required requires',
  'caveat may most least outOfStock',
);

/** A label that ends in one of these is of a part, if it has another word: "Strap weight". */
export const isAttribute = oneOf('speed length height width', '#weight #price #capacity #size #colour #material');

/** Words of a label that name no part, so that its value is true of the whole. */
export const isGeneral = oneOf(
  'body net misc general label labels tags style category certification design build features type 净',
  '#status #material #colour',
);

/** Words that only round off a value, as in "a 2 L capacity". */
export const isPadding = oneOf('capacity time network networks design level content tag rated');

/** These round off the name of a standard, as in "an HDMI port", but no figure. */
export const isFitting = oneOf('port ports');

/** These are no kind of thing, though they stand where one would. */
export const isPraise = oneOf('bargain winner beauty steal masterpiece gem champion powerhouse marvel bestseller');

/** Turns of phrase in which harmless words claim more. */
export const CLAIMS_MORE = [
  // Another time.
  /\b(had|never|no longer)\b|\b(was|were|been) (?!(\w+ )?\w+ed\b)|\b(now|still)\b(?<!stock (right )?now)(?! in stock| arrive)/,
  /还是|已卖|[卖重]了|(?<!卖完|售罄|发货|取消)了(?![\p{L}\d])|^(?!.*比).*便宜了/u,
  // Other products.
  /\bonly (?![\d$€£¥]|(two|three|four|five) )|\blike the\b|\ball but\b|只有(?!\d)/,
  /\b(its|our) \w+est\b|est (there|available|in stock|of its)\b|我们最/,
  // A variant.
  /\b(has|have|comes?|there is|as) (in )?(an?|the) (\w+ )?(model|option)\b|有.{0,4}款/,
  // More than one, or too much.
  /\b(range|variety) of (?!(connectivity|features).* (including|such as)|\d)|\btoo \w|\d \w* ?each\b/,
];
