import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import { render } from 'lit';
import { markdownText } from '../../../../src/chat/elements/markdown.ts';
import { expectAccessible, part, parts, textOf } from '../../../helpers/elements.js';
import { verdicts, withEvidence, withSubjects } from './helpers.js';

const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];

describe('<checked-text>: Markdown', () => {
  it('draws headings, lists and tables, and checks a cell by its row and column', async () => {
    const { say, element } = await withEvidence();
    await say(
      '## Picks\n\n1. **Featherlight**: *small*\n2. Overnight Pro\n\n' +
        '| Bag | Weight |\n|---|--:|\n| Featherlight | 450 g |\n| City Commuter | 450 g |',
    );
    expect(all(element, '[role=heading], ol > li, strong, em, th').map(textOf)).to.eql([
      ...['Picks', 'Featherlight: small', 'Featherlight', 'small', 'Overnight Pro', 'Bag', 'Weight'],
    ]);
    expect(verdicts(element)).to.eql(['supported', 'contradicted']);
    await expectAccessible(element);
  });

  it('keeps HTML as text, and loads no image', async () => {
    const { say, element } = await withSubjects([]);
    expect(await say('<img src=x onerror=alert()> <b>hi</b> ![a cat](/cat.png)')).to.equal(
      '<img src=x onerror=alert()> <b>hi</b> a cat',
    );
    expect(all(element, 'img, b')).to.eql([]);
  });

  it('links only to the origin of the page and to those that are listed', async () => {
    const { say, element } = await withSubjects([]);
    const links = [
      '/bags',
      'https://help.example/a',
      'https://help.example.evil.example',
      '//evil.example',
      'javascript:go()',
    ];
    const text = links.map((href) => `[link](${href})`).join(' ');
    const live = () => parts(element, 'link').map(({ href }) => href);
    await say(text);
    expect(live()).to.eql([`${location.origin}/bags`]);
    await say(text, { linkOrigins: ['https://Help.example/'] });
    expect(live()).to.eql([`${location.origin}/bags`, 'https://help.example/a']);
  });

  it('says where a link was removed, and follows only the mailboxes and phones that are listed', async () => {
    const { say, element } = await withSubjects([]);
    const text =
      '[mail **us**](mailto:help@a.example), [call](tel:+15550100), [guide](https://a.example), [home](/), ' +
      '<https://a.example/b>, [https://a.example](https://a.example), ![cat](https://a.example/c.png)';
    const noted = () => all(element, '[data-note]').map(({ dataset }) => dataset.note);
    expect(await say(text)).to.equal('mail us, call, guide, home, https://a.example/b, https://a.example, cat');
    expect(noted()).to.eql(Array(3).fill('(link removed)'));
    expect(element.shadowRoot.innerHTML).not.to.match(/help@|5550100/);
    await say(text, { linkOrigins: 'mailto:help@a.example tel:+15550199 javascript:go()', lang: 'zh' });
    expect([parts(element, 'link').map(textOf), noted()]).to.eql([
      ['mail', 'us', 'home'],
      Array(2).fill('（链接已移除）'),
    ]);
    await say('[go](javascript:go())');
    expect(parts(element, 'link')).to.eql([]);
  });

  it('breaks a cell at <br>, keeps a short one whole, and gives a task no bullet', async () => {
    const { say, element } = await withSubjects([]);
    element.style.width = '120px';
    await say('| a | b | c |\n|-|-|-|\n| d | Light blue | e<br>f |\n\n- [x] g\n- h');
    const lines = (cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    };
    expect(all(element, 'td').map(lines)).to.eql([1, 1, 2]);
    expect(all(element, 'li').map((item) => getComputedStyle(item).listStyleType)).to.eql(['none', 'disc']);
  });

  it('fades the edge of a table for as long as there is more to scroll to', async function () {
    if (!CSS.supports('animation-timeline: scroll()')) this.skip();
    const { say, element } = await withSubjects([]);
    await say('| a | b | c | d |\n|-|-|-|-|\n| e | f | g | h |');
    const [box] = all(element, '.scrolls');
    const fades = () =>
      nextFrame()
        .then(nextFrame)
        .then(() => getComputedStyle(box).maskImage !== 'none');
    expect(await fades()).to.equal(false);
    element.style.width = '100px';
    expect(await fades()).to.equal(true);
    box.scrollLeft = 1000;
    expect(await fades()).to.equal(false);
  });

  it('shows no wrong span in any frame of a stream, and leaves finished nodes in place', async () => {
    const { say, element } = await withEvidence();
    const text =
      'Happy to help.\n\nThe Featherlight costs **¥1999** and is sold out. It weighs 450 g.\n\n' +
      '| Bag | Price |\n|---|---|\n| City Commuter | ¥777 |\n\nThe Overnight Pro is the cheapest. It will arrive tomorrow.';
    let opening;
    for (let length = 1; length <= text.length; length++) {
      const frame = await say(text.slice(0, length), { streaming: true });
      expect(frame.replace(/\[.*?\]/g, '')).not.to.match(/¥|sold|cheap|arriv|tomorrow|[*|]/);
      if (length === 20) opening = all(element, 'p')[0];
    }
    expect(all(element, 'p')[0] === opening).to.equal(true);
    expect(part(element, 'text').ariaBusy).to.equal('true');
    await say(text, { streaming: false });
    expect(
      verdicts(element)
        .map((verdict) => verdict[0])
        .join(''),
    ).to.equal('csccu');
  });

  it('has parts, keeps list numbers, and turns a Hebrew list to the right', async () => {
    const { say, element } = await withSubjects([]);
    await say('3. `a`\n7. b\n\n```\nc\n```\n\n| d |\n|---|\n| e |\n\n- Metro: תיק קל\n- שני');
    expect(['list', 'code', 'code-block', 'table'].map((name) => parts(element, name).length)).to.eql([2, 2, 1, 1]);
    expect(all(element, 'ol > li').map(({ value }) => value)).to.eql([3, 7]);
    expect(all(element, 'li').map((item) => getComputedStyle(item).direction)).to.eql(['ltr', 'ltr', 'rtl', 'rtl']);
    expect(getComputedStyle(all(element, '[dir=rtl] p')[0]).unicodeBidi).to.equal('isolate');
  });

  it('keeps a masked number in its order among right-to-left words', async () => {
    const box = await fixture(html`<div></div>`);
    render(markdownText('המספר הוא 138****5678'), box);
    expect(textOf(box.querySelector('[dir=rtl] [dir=ltr]'))).to.equal('138****5678');
  });

  it('has a directive that draws Markdown with nothing checked', async () => {
    const box = await fixture(html`<div></div>`);
    render(markdownText('It is **$5**.\n\n- <i>a</i>'), box);
    expect([...box.querySelectorAll('strong, li')].map(textOf)).to.eql(['$5', '<i>a</i>']);
  });
});
