import { expect } from 'chai';
import { createWording } from '../../../src/base/wording/wording.ts';
import { readMoney } from '../../../src/core/values/money.ts';
import { formatMoney, priceNotes, pricesToRank } from '../../../src/core/values/price.ts';
import { stockWords } from '../../../src/core/values/stock.ts';
import { expectedStock, readStock, takesOrders } from '../../../src/core/values/stock.ts';

const eur = (amount, extras) => ({ amount, currency: 'EUR', ...extras });
const perKg = (amount, per = 'kg') => ({ unitPrice: { amount, per } });

describe('the extras of a price', () => {
  it('are read as people send them', () => {
    for (const tax of ['excl', 'Excl. VAT', 'ex', 'exclusive'])
      expect(readMoney(eur(1, { tax })).tax).to.equal('excluded');
    for (const tax of ['incl.', 'inc tax', 'tax included']) expect(readMoney(eur(1, { tax })).tax).to.equal('included');
    expect(readMoney(eur(600, perKg('2400', '1 KG')))).to.eql(eur(600, perKg(2400)));
  });

  it('spoil it where they are unreadable and could change a ranking', () => {
    const unitPrices = [
      24,
      { amount: 2400 },
      { amount: '24.00', per: 'kg' },
      { amount: 1, per: 'kg', currency: 'USD' },
    ];
    const extras = [{ tax: true }, { tax: 'extra' }, { tax: 19 }, { per: {} }, { per: 100 }];
    for (const extra of [...extras, ...unitPrices.map((unitPrice) => ({ unitPrice }))]) {
      expect(readMoney(eur(1, extra)), JSON.stringify(extra)).to.equal(undefined);
    }
  });

  it('rank by unit price only where all have one on the same basis', () => {
    const ranked = (other) => pricesToRank([eur(600, perKg(2400)), other]).map(({ amount }) => amount);
    expect(ranked(eur(1500, perKg(1400, 'KG')))).to.eql([2400, 1400]);
    for (const extras of [{}, perKg(1400, 'l'), { ...perKg(1400), tax: 'excluded' }]) {
      expect(ranked(eur(1500, extras))).to.eql([600, 1500]);
    }
  });

  it('show it as the shop writes it, and never round it', () => {
    const format = { prefix: '', suffix: ' €', decimal: ',', thousands: '.', digits: 0 };
    const shown = (amount, given = format) => formatMoney(readMoney(eur(amount, { format: given })), 'en');
    expect([shown(129_900), shown(129_950), shown(-500)]).to.eql(['1.299 €', '1.299,50 €', '-5 €']);
    for (const flaw of [{ suffix: '0 €' }, { thousands: ',' }, { decimal: '' }, { suffix: '' }]) {
      expect(shown(129_950, { ...format, ...flaw })).to.equal('€1,299.50');
    }
    const notes = priceNotes(eur(600, { ...perKg(2400), was: 700, format }), {}, createWording({}, 'en'));
    expect(notes.map(({ text }) => text)).to.eql(['24 €/kg', 'Was 7 €']);
  });
});

describe('the extras of stock', () => {
  it('are read as people send them', () => {
    const given = { unlimited: 'true', purchasable: 0, ships: 'No', backorders: 1, shared: { id: 7, quantity: '2' } };
    expect(readStock(given)).to.eql({
      availability: 'in_stock',
      unlimited: true,
      purchasable: false,
      ships: false,
      backorders: true,
      shared: { id: '7', quantity: 2 },
    });
  });

  it('spoil it, by name, where they are unreadable and could change a verdict', () => {
    const flaws = {
      purchasable: 'maybe',
      ships: {},
      unlimited: 2,
      minOrder: 'six',
      maxOrder: 0,
      orderStep: 1.5,
      shared: 7,
    };
    for (const [key, flaw] of Object.entries(flaws)) {
      const given = { quantity: 3, [key]: flaw };
      expect([readStock(given), expectedStock(given)]).to.eql([undefined, `a readable ${key}`]);
    }
  });

  it('do not call what is bought on its own page "Not for sale"', () => {
    const words = (buyOnPage) =>
      stockWords({ availability: 'in_stock', purchasable: false, buyOnPage }, createWording({}, 'en'));
    expect([words(false), words(true)]).to.eql(['Not for sale', 'In stock']);
  });

  it('let backorders make up a minimum order', () => {
    const stock = { availability: 'in_stock', quantity: 3, minOrder: 5 };
    expect([takesOrders(stock), takesOrders({ ...stock, backorders: true })]).to.eql([false, true]);
  });
});
