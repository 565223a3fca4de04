import type { Vocabulary } from './vocabulary.js';

/**
 * German, French, Spanish, Japanese and Traditional Chinese are not read. These few words let a plain price or weight
 * show in them, and stop one that is denied, conditional or a difference.
 */
export const others: Vocabulary = {
  filler: 'der das nur le la les seulement el solo は が で す 約 僅',
  'verb:does #price': 'kostet coûte cuesta 売 賣',
  'verb:does #weight': 'wiegt pèse pesa 重さ',
  'word #price': 'preis prix precio 価格 値段 價格 售價',
  'word #weight': 'gewicht poids peso',
  'join:and': 'und et',
  not: 'nicht kein keine nie pas jamais nunca ない ません 沒 沒有 無',
  'mood:if': 'wenn falls si なら 場合',
  'gap:extra': 'mehr weniger rabatt günstiger billiger moins de_plus réduction menos más descuento 引き 割引 安い 優惠',
  'unit:JPY:1': '円',
};
