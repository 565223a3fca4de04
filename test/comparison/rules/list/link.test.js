import { expect } from 'chai';
import {
  isAllowedInLink,
  publicAddress,
  readLink,
  readLinkPattern,
  writeLink,
} from '../../../../src/comparison/rules/list/link.ts';
import { idsInLink } from '../../../../src/comparison/rules/list/names.ts';

describe('a share link', () => {
  const products = (...ids) => ids.map((id) => ({ id }));

  it('has one parameter for each id, in place of earlier ones', () => {
    const link = writeLink('https://shop.example/?page_id=7&compare=old#top', 'compare', products('a', 'b'));
    expect(link).to.equal('https://shop.example/?page_id=7&compare=a&compare=b#top');
  });

  for (const [address, expected] of [
    ['/?token=1&email=a@b.c#access_token=2', '/'],
    ['/index.php?route=product/compare&sid=1&page_id=7', '/index.php?route=product%2Fcompare&page_id=7'],
    ['/shop;jsessionid=1?q=wigs#/compare?token=2', '/shop#/compare'],
    ['/#/access_token=2', '/'],
    ['/?cat=5&cPath=2_4&CategoryID=7&paged=2&customer_id=9&PHPSESSID=1', '/?cat=5&cPath=2_4&CategoryID=7&paged=2'],
    ['/?path=/account/a@b.c&page_token=1&pagename=bags', '/?pagename=bags'],
  ]) {
    it(`takes only what finds the page from ${address}`, () => {
      expect(publicAddress(`https://me:pw@shop.example${address}`)).to.equal(`https://shop.example${expected}`);
    });
  }

  it('carries any id', () => {
    const ids = ['a,b', 'x&compare=y', '50%', 'a+b c', '#', '杯子', '007'];
    expect(
      idsInLink(new URL(writeLink('https://shop.example/', 'compare', products(...ids))).search, 'compare'),
    ).to.eql(ids);
  });

  it('says which product a variant is of, and the size of a list that is longer than usual', () => {
    const entries = [{ id: 'tee:m', variantOf: 'tee' }, ...[...'abcde'].map((id) => ({ id, variantOf: undefined }))];
    const link = writeLink('https://shop.example/?compare-mode=1', 'compare', entries);
    expect(readLink(new URL(link).search, 'compare')).to.eql({ products: entries, hasRefusals: false, max: 6 });
    expect(writeLink(link, 'compare', products('a'))).to.equal('https://shop.example/?compare-mode=1&compare=a');
  });

  it('skips blanks and repeats', () => {
    expect(idsInLink('?compare=&compare=+a&compare=a&compare=b', 'compare')).to.eql(['a', 'b']);
  });

  it('is for the default list, unless it names another', () => {
    const { search } = new URL(writeLink('https://shop.example/', 'shoes', products('a')));
    expect([idsInLink(search, 'shoes'), idsInLink(search, 'compare')]).to.eql([['a'], []]);
    expect(idsInLink('?compare=a', 'shoes')).to.eql([]);
  });

  it('refuses an id that could name a page', () => {
    const ids = [
      '/logout',
      'a/b',
      '..\\a',
      ' HTTP:x',
      'https:x',
      'page.HTML ',
      'ht\ttp:x',
      'a.ht\nml',
      'x'.repeat(2001),
    ];
    expect(ids.filter((id) => isAllowedInLink(id))).to.eql([]);
    expect(['tee:2', 'httpd', 'a.html5', 'a.b'].filter((id) => !isAllowedInLink(id))).to.eql([]);
  });

  it('allows such an id only where the pattern matches all of it', () => {
    const ids = ['/p/tee', '/q', '/p/tee/../../logout', '/x/p/tee', '/q/x', '/p/tee\n/x', 'tee'];
    for (const pattern of ['/p/[\\w-]+|/q', /\/p\/[\w-]+|\/q/gm]) {
      const whole = readLinkPattern(pattern);
      expect(ids.filter((id) => isAllowedInLink(id, whole))).to.eql(['/p/tee', '/q', 'tee']);
    }
    expect(() => readLinkPattern('a)|(b')).to.throw('link-pattern: expected');
  });
});
