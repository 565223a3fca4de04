import { fold } from '../data.js';
import { tidy } from './scalars.js';

/**
 * For each dimension, the names of its units and their size. A name is a symbol, a word or a UN/CEFACT code.
 * Units that differ by country, such as gallons and tons, are left out.
 */
const DIMENSIONS: Record<string, Record<string, number>> = {
  mass: {
    'mg milligram mgm 毫克': 0.001,
    'g gr gram gramme grm 克 г': 1,
    'kg kilogram kilo kgm 千克 公斤 кг': 1e3,
    't tonne 吨': 1e6,
    'oz ounce onz': 28.349523125,
    'lb pound lbr': 453.59237,
  },
  volume: {
    'ml milliliter millilitre mlt cm³ cm3 cc 毫升 мл': 0.001,
    cl: 0.01,
    dl: 0.1,
    'l liter litre ltr 升 л': 1,
    'm³ m3': 1e3,
  },
  length: {
    'mm millimeter millimetre mmt 毫米 мм': 0.001,
    'cm centimeter centimetre cmt 厘米 см': 0.01,
    'm meter metre mtr 米 м': 1,
    'km kilometer kilometre 千米 公里': 1e3,
    'in inch inches inh " ″ 英寸': 0.0254,
    'ft foot feet fot': 0.3048,
    'yd yard': 0.9144,
    'mi mile': 1609.344,
  },
  time: {
    'ms millisecond': 0.001,
    's sec second 秒': 1,
    'min minute 分钟': 60,
    'h hr hour 小时': 3600,
    'd day 天': 86_400,
    week: 604_800,
  },
  months: { 'month 个月': 1, 'yr year 年': 12 },
  power: { 'w watt 瓦': 1, 'kw kilowatt 千瓦': 1e3 },
  energy: { wh: 1, kwh: 1e3 },
  charge: { mah: 1, ah: 1e3 },
  frequency: { hz: 1, khz: 1e3, mhz: 1e6, ghz: 1e9 },
  data: { kb: 1, mb: 1e3, gb: 1e6, tb: 1e9 },
};

type Unit = { readonly dimension: string; readonly size: number };

const UNITS = new Map<string, Unit>(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).flatMap(([names, size]) => names.split(' ').map((name) => [name, { dimension, size }])),
  ),
);

/** Case, spaces, a closing dot and a plural do not count: `Lbs.` is `lb`. */
function unitNamed(text: string): Unit | undefined {
  const name = fold(text).replace(/\.$/, '');
  return UNITS.get(name) ?? UNITS.get(name.replace(/(?<=..)s$/, ''));
}

/** A figure in another unit, or `undefined` where the two do not measure the same thing. */
export function convert(figure: number, from: string, to: string): number | undefined {
  const [source, target] = [unitNamed(from), unitNamed(to)];
  if (!source || !target) return fold(from) === fold(to) ? figure : undefined;
  if (source.dimension !== target.dimension) return;
  const converted = source.size === target.size ? figure : tidy((figure * source.size) / target.size);
  return Number.isFinite(converted) ? converted : undefined;
}

/** The units that a measure may move to, largest first, by the names that `Intl` has for them. */
const METRIC = ['kilogram', 'gram', 'liter', 'milliliter', 'kilometer', 'meter', 'centimeter', 'millimeter'];

/** A converted measure has a long tail: 1 lb is 453.59237 g, and shows as 453.6 g. */
function shorten(figure: number): number {
  if (Number(figure.toFixed(3)) === figure) return figure;
  return Math.abs(figure) >= 1000 ? Math.round(figure) : Number(figure.toPrecision(4));
}

/** A measure as it is shown. A metric one from 10,000 or below 0.1 moves to the largest unit that it fills. */
export function readableMeasure(value: number, unit: string): [figure: number, otherUnit?: string] {
  const own = unitNamed(unit);
  const figure = own ? shorten(value) : value;
  const size = Math.abs(figure);
  if (!own || (size >= 0.1 && size < 10_000) || !Number.isInteger(tidy(Math.log10(own.size)))) return [figure];
  const fitting = METRIC.find((name) => convert(size, unit, name)! >= 1);
  const fitted = fitting && convert(figure, unit, fitting);
  // Tonnes have no larger unit to move to.
  return fitted && (size < 1 || Math.abs(fitted) < size) ? [fitted, fitting] : [figure];
}
