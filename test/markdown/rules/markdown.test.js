import { expect } from 'chai';
import fc from 'fast-check';
import { MarkdownStream } from '../../../src/markdown/rules/stream.ts';

const TAGS = { strong: 'b', em: 'i', del: 's', code: 'c', href: 'a' };

/** Blocks as one line, with a short tag for each style. */
function sketch(blocks) {
  const tagged = (run) =>
    Object.entries(TAGS).reduce((text, [key, tag]) => (run[key] ? `<${tag}>${text}</${tag}>` : text), run.text);
  const line = (passage) =>
    passage
      .map(tagged)
      .join('')
      .replace(/<\/(\w)><\1>/g, '');
  const one = (block) => {
    const { type, blocks: parts, runs } = block;
    if (type === 'list') return parts.map((item) => `(${item.number ?? '•'} ${sketch(item.blocks)})`).join('');
    if (type === 'table') return parts.map((row) => `[${row.blocks.map(one).join('|')}]`).join('');
    return type === 'quote' ? `“${sketch(parts)}”` : line(runs).trim();
  };
  return blocks.map(one).join(' ¶ ');
}

const read = (text, isStreaming) => new MarkdownStream().read(text, isStreaming);
const cases = (title, table, isStreaming) =>
  it(title, () => {
    const rows = table.map((row) => (Array.isArray(row) ? row : [row, row]));
    expect(rows.map(([text]) => [text, sketch(read(text, isStreaming))])).to.eql(rows);
  });

describe('Markdown', () => {
  cases('shows figures, masks and footnotes as they were written', [
    ...['138****5678', '138****5678 或 139****1234', '138**78, 139**12', 'Card ****4242 and ****1111'],
    ...['6222 **** **** 1234', 'j***@example.com, a**@example.com', '王**，李**', '2**10 + 3**2', '3~5 or 6~~8~~9'],
    ...['30cm*20cm*10cm', '30 cm*20 cm*10 cm', '30*20*10', '30"*20"*10"', '30厘米*20厘米*10厘米', '长*宽*高', 'L*W*H'],
    ...['$5*3 + $4*2', '(2+3)*4*(5+1)', '$59* or $79*', 'order_id_7', '1_000_000', '12.', '2024. A good year', '>5 kg'],
    ...['[Metro]($79)', '[套餐A](79元)'],
    ...['AB**12 and CD**34', '$59\n+ $5\n= $64', '-', '100. a\n101. b', 'No. ____ of ____'],
    ...['背包*2、水壶*1', '(a)*2 (b)*3', '***-**-1234 and ***-**-5678', '(555) ***-**12, ***-**34'],
    ...['张*三，李*四', '收件人张*三的订单已转给李*四', '甄*丹、霍*甲', '김*수, 남*희'],
    ...['$59[1]', 'An **open pair', '<b>5</b>', '&#55;9 &nosuch; &constructor;'],
    ...['4*-Hotel oder 5*-Hotel', '$59*/month or $79*/year', '5*급 호텔과 4*급', '2个*¥59 + 3个*¥20'],
    ...['$59\n- $5\n- $3\n= $51', '$59\n* 2\n= $118', 'shop.example/_next_/a'],
    ['5\r6', '5\n6'],
    ['$59\n- $5 off\n- $3 off', '$59 ¶ (• $5 off)(• $3 off)'],
    ['- < 5 kg: $5\n- > 5 kg: $9\n\n> 30 days', '(• < 5 kg: $5)(• > 5 kg: $9) ¶ “30 days”'],
    [
      '| a | b |\n|-|-|\n| `x|y` | 5 |\n|`x`|`y`|\n| `x \\| y` | 6 |',
      '[a|b][<c>x|y</c>|5][<c>x</c>|<c>y</c>][<c>x | y</c>|6]',
    ],
    ['$59[^1]\n\n[^1]: 2025', '$59[^1] ¶ [^1]: 2025'],
    ['$59[1](/terms)', '$59<a>[1]</a>'],
    ['**138****5678**, *30cm*20cm*', '<b>138****5678</b>, <i>30cm*20cm</i>'],
    ['3. a\n7. b\n7. c', '(3 a)(7 b)(7 c)'],
    ['| a | b |\n|-|-|\n| | 1 | 2 |', '[a|b][|1|2]'],
    ['Total: $59\n---\n\n    - **a**', 'Total: $59 ¶  ¶ (• <b>a</b>)'],
    ['7\u200b9 \u202e12', '79 12'],
    ['\ufeffIt is **$59**\tnow', 'It is <b>$59</b>\tnow'],
    ['>5 kg: **$9**\n>=10 kg: $12', '>5 kg: <b>$9</b>\n>=10 kg: $12'],
    ['|**a**|*2*|\n|-|-|\n|2*|*3|', '[<b>a</b>|<i>2</i>][2*|*3]'],
  ]);

  cases('marks the words between stars, whatever punctuation they end in', [
    ['**注意（重要）：**这款不防水。**「軽量」**を', '<b>注意（重要）：</b>这款不防水。<b>「軽量」</b>を'],
    ['**"가벼운"**가방은 **10%**를', '<b>"가벼운"</b>가방은 <b>10%</b>를'],
    ['3件共**¥177**元，第1款**59**元，~~¥99。~~现价', '3件共<b>¥177</b>元，第1款<b>59</b>元，<s>¥99。</s>现价'],
    ['这是*重要*的，他说**“好”**。', '这是<i>重要</i>的，他说<b>“好”</b>。'],
    ['**Price:**$59 (**a**), _b_ ***c*** `*d*`', '<b>Price:</b>$59 (<b>a</b>), <i>b</i> <i><b>c</b></i> <c>*d*</c>'],
  ]);

  cases('reads the rest as GitHub does', [
    ['# A\nb  \nc\n\n> d\n> e\n\n```js\n1 * 2\n```', 'A ¶ b\nc ¶ “d\ne” ¶ 1 * 2'],
    ['*a**b**c* ***d** e* **f*', '<i>a<b>b</b>c</i> <i><b>d</b> e</i> *<i>f</i>'],
    ['> a\nb\n> - c\n> > d', '“a\nb ¶ (• c) ¶ “d””'],
    ['1. a\n   ```js\n   x\n     y\n   ```\n2. b\n\n   c\n\nd', '(1 a ¶ x\n  y)(2 b ¶ c) ¶ d'],
    ['-\tc\n\t- d\n\n99. a\n100. b', '(• c ¶ (• d)) ¶ (99 a)(100 b)'],
    ['[a **b**](/x_(y)) [![c](/i.png)](/z) [d](e f)', '<a>a <b>b</b></a> <a>c</a> [d](e f)'],
    ['- a\n  1. b\n- [x] c', '(• a ¶ (1 b))(• ☑ c)'],
    ['| a | b | \r\n|---|--:|  \r\n| 1 \\| 2 | 3 |\r\n', '[a|b][1 | 2|3]'],
    ['\\*a\\* &amp; &#36;5 ![cat](/c.png) [b](/b "t")', '*a* & $5 cat <a>b</a>'],
    ['见https://shop.example/a_b_c。好', '见<a>https://shop.example/a_b_c</a>。好'],
  ]);

  cases('takes lists and tables as models write them', [
    ['1. a\n  - b\n2. c', '(1 a ¶ (• b))(2 c)'],
    ['1. a\n- b\n- c\n\n2. d\n\n* e\n\nf', '(1 a ¶ (• b)(• c))(2 d ¶ (• e)) ¶ f'],
    ['- a\n  1. b\n- c\n1. d\n* * *', '(• a ¶ (1 b))(• c) ¶ (1 d) ¶ '],
    ['| a |\n|-|\n| 1<br>2<BR />3 |', '[a][1\n2\n3]'],
    ['a<br/>b<br> \nc `<br>` <bra>', 'a\nb\nc <c><br></c> <bra>'],
    ['<https://a.example/b_(c)> <help@a.example> <5 kg>', '<a>https://a.example/b_(c)</a> help@a.example <5 kg>'],
    ['- a\n| b | c |\n|--|\n| 1 | 2 |\nd', '(• a) ¶ [b|c][1|2] ¶ d'],
  ]);

  cases(
    'holds back markup that is not finished',
    [
      ['It is **very li', 'It is <b>very li</b>'],
      ['It is **', 'It is'],
      ['One<br /', 'One'],
      ['See <https://a.exa', 'See'],
      ['张*三，李', '张*三，李'],
      ['See [the bag](/ba', 'See'],
      ['A\n\n| a | b |\n|--', 'A'],
      ['| a |\n|---|\n| 1 |\n| 2', '[a][1]'],
      ['- a\n-', '(• a)'],
      ['Order `A-1', 'Order'],
      ['Order `A-1`', 'Order <c>A-1</c>'],
      ['**Note:** it *is', '<b>Note:</b> it <i>is</i>'],
      ...['30cm*20', 'It is 5 *3', '30厘米*20', '王**，李'],
    ],
    true,
  );

  it('takes a line of equals signs for a title’s underline, or under a sum for a rule', () => {
    const types = read('Title\n===\n$59\n+ $5\n=====\n$64').map(({ type }) => type);
    expect(types).to.eql(['heading', 'paragraph', 'rule', 'paragraph']);
  });

  it('gives a block the direction of its words, not of its first letter', () => {
    const blocks = read('- Metro: תיק קל מאוד\n- שני\n\nThe word שלום means peace here.\n\n59');
    expect(blocks.map(({ dir }) => dir)).to.eql(['rtl', 'ltr', undefined]);
  });

  it('keeps finished blocks, items and rows as the same objects', () => {
    const stream = new MarkdownStream();
    const parts = ([first, list, table]) => [first, list.blocks[0], table.blocks[1]];
    const text = `One.\n\n- a\n- b\n\n| c |\n|---|\n${'| d |\n'.repeat(99)}`;
    const before = parts(stream.read(text, true));
    expect(parts(stream.read(`${text}| e |`))).to.have.ordered.members(before);
  });

  it('ends a stream as it reads the whole text, with each run where it says', () => {
    const pieces = [
      '*',
      '**',
      '_',
      '~~',
      '`',
      '```',
      '\n',
      '\n\n',
      '- ',
      '1. ',
      '\n===',
      '\n\n> ',
      '\n> a',
      '|',
      '|-|\n',
      '  ',
      '[',
      '](/a)',
    ];
    const long = ['\n- word'.repeat(70), '\n9. word\n100. word'.repeat(30), '\n\n| a |\n|---|\n', '| 1 |\n'.repeat(70)];
    const texts = fc.array(fc.constantFrom(...pieces, ...long, '# ', '59', '好'), { maxLength: 40, size: 'max' });
    const property = fc.property(texts, (tokens) => {
      const stream = new MarkdownStream();
      const text = tokens.reduce((start, token) => (stream.read(start, true), start + token), '');
      expect(JSON.stringify(stream.read(text))).to.equal(JSON.stringify(read(text)));
      JSON.stringify(read(text), (_, run) => {
        if (run?.text && run.text !== '☐') expect(text.startsWith(run.text, run.from)).to.equal(true);
        return run;
      });
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('reads the deepest nesting that fits in a message', () => {
    for (const text of ['> '.repeat(9000), '- '.repeat(9000), '!['.repeat(3000), '*a '.repeat(3000)]) {
      expect(sketch(read(`${text}z${' a*'.repeat(600)}`))).to.include('z');
    }
    expect(sketch(read(`${'!['.repeat(3000)}z${'](a)'.repeat(3000)}`))).to.include('z');
  });
});
