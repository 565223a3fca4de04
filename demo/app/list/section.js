import { createBagTools, createMockClient } from 'grounded-elements/testing';
import { html } from 'lit';
import { language, say } from '../language.js';
import { DemoSection, heading } from '../section.js';

const BAGS = ['bag-01', 'bag-02', 'bag-03'];

const card = (id, { name, image }) =>
  html`<li>
    <img src=${image} alt="" />
    <b>${name}</b>
    <compare-toggle product-id=${id} name=${name} image=${image}></compare-toggle>
  </li>`;

class DemoList extends DemoSection {
  render() {
    const tools = createBagTools(language());
    return html`${heading(
        say('Tick, compare, share', '勾选、对比、分享'),
        say(
          'Tick some bags, and a tray appears. The list lasts across reloads and tabs, with no script of the shop’s.',
          '勾选背包后会出现对比栏。刷新页面或换个标签页，清单都还在，商店无需编写脚本。',
        ),
      )}
      <ul>
        ${BAGS.map((productId) => card(productId, tools.get_product_specs({ productId })))}
      </ul>
      <compare-tray max="3" .toolClient=${createMockClient(tools, { delay: () => 200 })}></compare-tray>`;
  }
}

customElements.define('demo-list', DemoList);
