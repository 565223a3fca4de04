import { readNumber, readText } from '../../core/adapting.js';

/** The UN/CEFACT codes that shops use, as people write those units. */
const SYMBOLS = new Map(
  `KGM kg,GRM g,MGM mg,LBR lb,ONZ oz,LTR l,MLT ml,CLT cl,MTR m,CMT cm,MMT mm,INH in,FOT ft,YRD yd,MTK m²,FTK ft²,\
MTQ m³,WTT W,KWT kW,VLT V,CEL °C,P1 %,HUR h,DAY day,WEE week,MON month,ANN year`
    .split(',')
    .map((entry) => entry.split(' ') as [string, string]),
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
