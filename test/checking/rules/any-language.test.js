import { call, expectSpans } from './helpers.js';

const goods = (currency) => [
  call('search', {}, [
    { name: 'Metro', price: 599, currency },
    { name: 'Ridge', price: 899, currency },
  ]),
];
const inDigitsOf = (numberingSystem) => (value) => value.toLocaleString('en', { numberingSystem, useGrouping: false });

describe('checkSpans, in the shipped languages', () => {
  const evidence = [...goods('EUR'), call('get_order', { id: 'A-104' }, { id: 'A-104', status: 'processing' })];
  const TEXTS = {
    de: ['Sie «-erhalten das Paket morgen».'],
    fr: ['Le Ridge coûte «+300 €» de plus que le Metro.', 'Votre commande est «-en route».', 'Il a été «-envoyé».'],
    es: ['Su pedido ya se «-envió».', '«-Cancelé» su pedido.'],
    ja: ['MetroはRidgeより«+安い»です。', 'RidgeはMetroより«-安い»です。', '«-返金»が完了しました。'],
  };
  for (const [locale, texts] of Object.entries(TEXTS))
    it(`reads everyday wording in ${locale}`, () => expectSpans(evidence, texts, { locale }));

  it('reads a rating out of five', () => {
    const rated = [call('get', {}, { name: 'Metro', rating: 4.8 })];
    expectSpans(rated, ['Der Metro hat «+4,8» von 5 Sternen.'], { locale: 'de' });
    expectSpans(rated, ['El Metro tiene «+4,8» de 5 estrellas.'], { locale: 'es' });
  });
});

describe('checkSpans, in a language with no table', () => {
  const PRICES = [
    ['sv', 'SEK', 'Metro kostar # kr.'],
    ['pl', 'PLN', 'Metro kosztuje # zł.'],
    ['ru', 'RUB', 'Metro стоит # рублей.'],
    ['tr', 'TRY', 'Metro fiyatı ₺#.'],
    ['pt', 'BRL', 'O Metro custa R$ #.'],
    ['ko', 'KRW', 'Metro 가격은 #원입니다.'],
    ['id', 'IDR', 'Harga Metro Rp#.'],
    ['en', 'PHP', 'The Metro is ₱#.'],
    ['en', 'INR', 'The Metro costs Rs. #.'],
  ];
  for (const [locale, currency, text] of PRICES)
    it(`keeps a true price in ${currency}, and refuses an invented or borrowed one`, () =>
      expectSpans(
        goods(currency),
        ['«+599»', '«-613»', '«-899»'].map((figure) => text.replace('#', figure)),
        { locale },
      ));

  it('takes no count in English for a price', () => expectSpans(goods('USD'), ['The Metro has «-599» pockets.']));

  for (const script of ['arab', 'arabext', 'deva', 'beng', 'thai', 'mathbold'])
    it(`reads ${script} digits in a reply and in a result`, () => {
      const written = inDigitsOf(script);
      const texts = [`Metro: «+${written(599)} USD»`, `Metro: «-${written(613)} USD»`, `Metro: «-$${written(59.9)}»`];
      expectSpans(goods('USD'), texts);
      expectSpans([call('get', {}, { name: 'Metro', price: `$${written(599)}` })], ['Metro: «+$599»']);
    });

  const order = [call('get_order', {}, { placed: '2026-12-28', pickup_time: '14:30' })];
  const DATES = [
    ['it', 'Ordine del «# dicembre 2026».'],
    ['ru', 'Заказ от «# декабря 2026» года.'],
    ['pl', 'Zamówienie z «# grudnia».'],
    ['ko', '주문일은 «2026년 12월 #일»입니다.'],
    ['nl', 'Besteld op «#-12-2026».'],
    ['de', 'Am «#.12.» bestellt.'],
    ['en', 'Date: «#-Dec-2026»'],
    ['en', 'Date: «12/#/26»'],
  ];
  for (const [locale, text] of DATES)
    it(`reads ${text} under ${locale}`, () =>
      expectSpans(order, [text.replace('«', '«+').replace('#', 28), text.replace('«', '«-').replace('#', 27)], {
        locale,
      }));

  it('reads a French time', () => expectSpans(order, ['Retrait à «+14h30».', 'Retrait à «-15h30».'], { locale: 'fr' }));
});
