import type { Language } from './language.js';

const DIGITS = '零一二三四五六七八九';
const PLACES = '十百千万';
/** A 千 before a unit is its prefix, as in 千克. */
export const NUMERAL =
  /(?:\d+(?:\.\d+)?(?=[万千])|[零〇一二两三四五六七八九十])(?:[零〇一二两三四五六七八九十百万]|千(?![克米瓦卡]))*(?:点[零一二三四五六七八九]+)?/g;

/** 七百八十 and 七百八 are 780, 一千零五 is 1005, and 二〇二六 is 2026. A guess such as 七八百 stays as it is. */
export function readNumeral(numeral: string): string {
  const digits = numeral.replace(/./g, (sign) => {
    const digit = DIGITS.indexOf(sign.replace('〇', '零').replace('两', '二'));
    return digit < 0 ? sign : `${digit}`;
  });
  const [whole = '', fraction] = digits.split('点');
  if (/^[\d.]+$/.test(numeral)) return numeral;
  if (/^\d{3,}$/.test(digits)) return ` ${digits} `;
  if (/^\D/.test(numeral) && /[1-9]\d/.test(whole)) return numeral;
  let total = 0;
  let place = 1;
  for (const [, count = '', sign] of whole.matchAll(/(?=.)([\d.]*)(\D?)/g)) {
    const lastPlace = place;
    place = sign ? 10 ** (PLACES.indexOf(sign) + 1) : 1;
    if (sign === '万') total = (total + +count) * place;
    else if (sign) total += (+count || 1) * place;
    else total += +count * (count[0] === '0' || lastPlace === 1 ? 1 : lastPlace / 10);
  }
  return ` ${+total.toFixed(6)}${fraction ? `.${fraction}` : ''} `;
}

export const zh: Language = {
  normalize: (text) =>
    text
      .replace(NUMERAL, readNumeral)
      .replace(/百分之 ?([\d.]+)/g, '$1%')
      .replace(/(\d+) ?块 ?(\d)\b/g, '$1.$2元')
      .replace(
        /(?:(\d{4}) ?年 ?)?(\d\d?) ?月(?: ?(\d\d?) ?[日号](?:[至到~-] ?(\d\d?) ?[日号])?)?/g,
        (_, year = 0, month, day = 0, last) =>
          ` @${year}.${month}.${day} ${last ? `至 @${year}.${month}.${last} ` : ''}`,
      )
      // A 没有 B 重 says that A is lighter.
      .replace(
        /(?:没有|不如)([^;,。比更最较]{1,40}?)(?:那么)?([重贵大])(?=[;,。]|$)/g,
        (_, other, word: string) => `比${other}${{ 重: '轻', 贵: '便宜', 大: '小' }[word]}`,
      )
      // With nothing to compare it to, 高 before a length is the height.
      .replace(/高(?<![比更最较提增加升][^;,。]{1,40})(?=约? ?[\d.]+ ?(?:[厘毫]?米|[cm]m))/g, '高度')
      // In 采用了 and 比 B 轻了 70 克 nothing has changed.
      .replace(/(?<=[用备载供置含]|比[^;,。]{1,40})了(?![;,。])/g, '')
      // Before a figure these are bounds, and no superlatives.
      .replace(/最([长多高大低])[可达]*(?= ?\d)/g, (_, sign) => (sign === '低' ? '起' : '可达'))
      // Elsewhere 内 and 前 are parts of nouns.
      .replace(/(?<=[天日时周\d] *)[内前]/g, (sign) => (sign === '内' ? '以内' : '之前'))
      .replace(/((?:19|20)\d\d) ?年/g, '$1 '),

  words: {
    '':
      '的 的一款 的一个 在 于 也 还 正在 则 就 目前 当前 其中 另外 此外 方面 相比之下 所在 件 个 台 一些 一点 ' +
      '我们 我 您 你 要 需 状态 抱歉 中 里 。 「 」 《 》',
    it: '它 其',
    'it:this': '这 该 这款 此',
    kind: '商品 产品 款',
    they: '它们',
    'all:2': '两者 两款 这两款',
    'all:3': '三者 三款 这三款',
    only: '只 仅',
    will: '将 会',
    now: '了 现在 暂时 暂 已 已经 还是',
    all: '都 均',
    respectively: '分别',
    is: '是 为 达 是一款 是一个',
    has: '有 具有 拥有 具备 配备 配有 采用 支持 提供 带 含 含有 搭载 使用 包括 包含 内置 可选',
    'join:and': '、 和 与 及 以及 跟',
    'join:or': '或 或者',
    'join:but': '但 但是 而 且 而且 并 并且 不过 同时 所以 因此 因为 由于',
    not: '不 没 无 未 非 否 并非 并不 无法',
    unknown:
      '未知 不详 不明 不清楚 不知道 不确定 缺失 未提供 未确认 暂无数据 没有数据 无法确认 无法确定 不能确认 不能确定 ' +
      '无法判断 尚未确认 查不到',
    'unknown:promise': '无法保证 不能保证 不保证',
    if: '吗 如果 若 假如 除非 据说 保证 承诺 一定 肯定 绝对 您有 我们最 我们的最',
    whether: '能否 是否 哪款',
    estimate: '预计 预估 估计 应该 有望 可 可以 能',
    'bound:under': '不到 不足 低于 少于 小于',
    'bound:over': '超过 高于 多于 大于',
    'bound:max': '不超过 至多 以内 以下 最晚 最迟',
    'bound:min': '至少 不少于 不低于 以上 满',
    'bound:by now': '之前',
    'bound:upTo': '可达 高达',
    'bound:from': '起 最早 最快',
    'bound:about': '约 大约 大概 左右',
    'bound:nearly': '近 将近 接近',
    between: '之间',
    to: '至 到',
    'by:per': '每',
    than: '比 相比',
    most: '最',
    'compare:more': '大 高 多 更大 更高 更多 更长 较大 较高',
    'compare:less': '小 低 少 短 更小 更低 更少 更短 较小 较低',
    'compare:same': '一样 相同 相等',
    'compare:more #weight': '更重 较重',
    'compare:less #weight': '轻 更轻 较轻',
    'compare:more #price': '贵 更贵 较贵',
    'compare:less #price': '便宜 更便宜 较便宜',
    'much #weight': '重',
    'much #length': '长',
    'much #width': '宽',
    'much #thickness': '厚',
    'stock:in_stock': '有货 现货 剩 剩余 剩下',
    'stock:out_of_stock': '缺货 无货 没货 没有货 售罄 售完 卖完 断货',
    'stock:backorder': '补货中',
    'stock:preorder': '预售 预订 预购',
    'word:fitting': '接口',
    'word:head': '功能 模式',
    'word:aspect': '设计 款式 风格 外观 机身 特点',
    'word:hedge': '选配 另购 可能 部分',
    'word:praise': '神器 爆款 好物 精品 旗舰',
    '#stock': '库存',
    '#delivery': '送达 配送 送到 到货 送货 到达 收到 配送范围 配送范围内 送达时间 送达日期',
    'estimate #delivery': '能到 可到',
    '#destination': '地区 该地区',
    '#weight': '重量 净重 自重',
    '#price': '价格 售价 价钱 价 卖',
    '#capacity': '容量 容积 装 容纳',
    '#color': '颜色',
    '#size': '尺寸',
    '#material': '材质 材料',
    '#length': '长度',
    '#width': '宽度',
    '#height': '高度',
    '#thickness': '厚度',
    '#waterproof': '防水',
    '#origin': '产地 产自',
    '#warranty': '保修 质保 保修期',
    '#battery': '电池',
    '#life': '续航 续航时间',
    '#screen': '屏幕',
    '#release': '上市 发布 上市日期 发布日期',
    '#shipping': '包装',
    '#former #price': '原价',
    'day:0': '今天 今日',
    'day:1': '明天 明日',
    'day:2': '后天',
    'weekday:0': '周日 星期日 星期天',
    'weekday:1': '周一 星期一',
    'weekday:2': '周二 星期二',
    'weekday:3': '周三 星期三',
    'weekday:4': '周四 星期四',
    'weekday:5': '周五 星期五',
    'weekday:6': '周六 星期六',
    'figure:.5': '半',
    'unit:mass:.001': '毫克',
    'unit:mass:1': '克',
    'unit:mass:500': '斤',
    'unit:mass:1e3': '千克 公斤',
    'unit:volume:.001': '毫升',
    'unit:volume:1': '升',
    'unit:length:1': '毫米',
    'unit:length:10': '厘米',
    'unit:length:1e3': '米',
    'unit:length:1e6': '千米 公里',
    'unit:length:25.4': '英寸',
    'unit:time:1': '分钟',
    'unit:time:60': '小时 个小时',
    'unit:time:1440': '天',
    'unit:months:1': '个月',
    'unit:months:12': '年',
    'unit:energy:1': '千卡 大卡',
    'unit:charge:1': '毫安 毫安时',
    'unit:power:1': '瓦',
    'unit:power:1e3': '千瓦',
    'unit:voltage:1': '伏',
    'unit:pixels:1': '像素',
    'unit:CNY:1': '元 块 人民币 元人民币',
    'unit:USD:1': '美元',
    'unit:EUR:1': '欧元',
    'unit:GBP:1': '英镑',
    'unit:JPY:1': '日元',
  },
};
