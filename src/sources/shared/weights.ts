import { fold, readText } from '../../core/adapting.js';
import { readFigure } from './values.js';

/** Grams in a unit, by its UN/CEFACT code, or by its symbol or name as shops translate it. */
const UNITS: readonly [RegExp, number][] = [
  [/^((g|gr|grm|gram|gramm|gramme|gramo)s?|гр?|γρ|克|公克|グラム|그램|กรัม|گرم|جرام|غرام|جم|غ|גרם)$/, 1],
  [
    /^((kg|kgm|kilo|kilogram|kilogramm|kilogramme)s?|кг|κιλά|千克|公斤|キログラム|킬로그램|กก|کیلوگرم|كيلوجرام|كجم|كغ|ק["״]ג)$/,
    1000,
  ],
  [/^(mg|mgm|мг|毫克)$/, 0.001],
  [/^((lb|lbr|pound|libra)s?|фунт(ы|ов)?|磅|ポンド)$/, 453.59237],
  [/^((oz|onz|ounce|onza)s?|унци[яий]|盎司|オンス)$/, 28.349523125],
];

/** Reads `1.2 kg`, or a figure and its unit. A weight of 0 is one that nobody entered. */
export function toGrams(value: unknown, unit?: unknown): unknown {
  const [text, figure, suffix] = /^([\d.,]*)(.*)/.exec(fold(readText(value) ?? ''))!;
  const amount = readFigure(figure);
  if (!text || amount === 0) return;
  const name = (suffix || fold(readText(unit))).replace(/\.$/, '');
  const grams = UNITS.find(([pattern]) => pattern.test(name))?.[1];
  return amount && grams
    ? Number((amount * grams).toPrecision(12))
    : { weight: readText(value), in: readText(unit) ?? null };
}
