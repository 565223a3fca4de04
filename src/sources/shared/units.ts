import { fold, readNumber, readText } from '../../core/adapting.js';
import { readFigure, tableOf } from './values.js';

/** The UN/CEFACT codes that shops use, as people write those units. */
const SYMBOLS = tableOf(
  `KGM kg,GRM g,MGM mg,LBR lb,ONZ oz,LTR l,MLT ml,CLT cl,MTR m,CMT cm,MMT mm,INH in,FOT ft,YRD yd,MTK m²,FTK ft²,\
MTQ m³,WTT W,KWT kW,VLT V,CEL °C,P1 %,HUR h,DAY day,WEE week,MON month,ANN year`,
);

/** A unit as a shopper would read it, from its code and the shop's own text for it. One piece is no unit. */
export function unitName(code: unknown, text?: unknown): string | undefined {
  const own = readText(code) || readText(text) || '';
  if (/^(c62|ea|h87|each|pcs?|piece|)$/i.test(own)) return;
  return readText(text) || (SYMBOLS.get(own) ?? own);
}

/** A measure as a price is quoted for it: `kg`, or `100 g`. */
export const measureName = (count: unknown, unit: string | undefined): string | undefined =>
  unit && ((readNumber(count) ?? 1) === 1 ? unit : `${readNumber(count)} ${unit}`);

/** Grams in a unit, by its UN/CEFACT code, or by its symbol or name as shops translate it. */
const WEIGHTS: readonly [RegExp, number][] = [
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
  const grams = WEIGHTS.find(([pattern]) => pattern.test(name))?.[1];
  return amount && grams
    ? Number((amount * grams).toPrecision(12))
    : { weight: readText(value), in: readText(unit) ?? null };
}
