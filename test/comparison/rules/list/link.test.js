import { expect } from 'chai';
import { idsInLink, isAllowedInLink, readLinkPattern, writeLink } from '../../../../src/comparison/rules/list/link.ts';

describe('a share link', () => {
  const products = (...ids) => ids.map((id) => ({ id }));

  it('has one parameter for each id, in place of earlier ones', () => {
    const link = writeLink('https://shop.example/?page_id=7&compare=old#top', 'compare', products('a', 'b'));
    expect(link).to.equal('https://shop.example/?page_id=7&compare=a&compare=b#top');
  });

  it('carries any id', () => {
    const ids = ['a,b', 'x&compare=y', '50%', 'a+b c', '#', '杯子', '007'];
    expect(
      idsInLink(new URL(writeLink('https://shop.example/', 'compare', products(...ids))).search, 'compare'),
    ).to.eql(ids);
  });

  it('skips blanks and repeats', () => {
    expect(idsInLink('?compare=&compare=+a&compare=a&compare=b', 'compare')).to.eql(['a', 'b']);
  });

  it('is for any list, unless it names one', () => {
    const { search } = new URL(writeLink('https://shop.example/', 'shoes', products('a')));
    expect([idsInLink(search, 'shoes'), idsInLink(search, 'compare')]).to.eql([['a'], []]);
    expect(idsInLink('?compare=a', 'shoes')).to.eql(['a']);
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
