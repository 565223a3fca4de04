import { html, render } from 'lit';
import { language, say } from './language.js';

const page = document.documentElement;

function setLanguage(lang) {
  page.lang = lang;
  draw();
  for (const section of document.querySelectorAll('main > section > *')) section.languageChanged?.();
}

function toggleTheme() {
  const isDark = page.dataset.theme
    ? page.dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  page.dataset.theme = isDark ? 'light' : 'dark';
}

function draw() {
  const other = language() === 'zh' ? { lang: 'en', name: 'English' } : { lang: 'zh-CN', name: '中文' };
  render(
    html`<div class="bar">
        <b class="brand">grounded-elements</b>
        <nav>
          <a href="#store">${say('Shop', '商店')}</a>
          <a href="#compare">${say('Compare', '商品对比')}</a>
          <a href="#delivery">${say('Delivery', '送达查询')}</a>
          <a href="#replies">${say('Your replies', '试试回复')}</a>
          <a href="#spans">${say('Checked chat', '对话核验')}</a>
          <a href="#answers">${say('Answers', '回答核验')}</a>
          <a href="#desk">${say('Ticket desk', '工单台')}</a>
          <a href="#orders">${say('Orders', '订单')}</a>
          <a href="#widgets">${say('Your widgets', '自定义组件')}</a>
        </nav>
        <button id="language" lang=${other.lang} @click=${() => setLanguage(other.lang)}>${other.name}</button>
        <button id="theme" @click=${toggleTheme}>${say('Light / dark', '浅色 / 深色')}</button>
      </div>
      <h1>${say('Show what the tools found, and no more', '工具查到什么，页面就只显示什么')}</h1>
      <p class="lead">
        ${say(
          'All data on this page is made up, and the agent is scripted. Nothing leaves your browser.',
          '本页所有数据均为虚构，智能体按脚本运行，不会向外发送任何请求。',
        )}
      </p>`,
    document.querySelector('#top'),
  );
  render(
    html`<h2>${say('Now make the tools fail', '现在，让工具出错')}</h2>
      <p class="lead">
        ${say(
          'Each part below lets a reply be slow, old, refused or wrong, and shows the markup that made it.',
          '下面每一部分都能让回复变慢、过期、被拒或出错，并附有对应的标记。',
        )}
      </p>`,
    document.querySelector('#scenarios'),
  );
}

draw();
