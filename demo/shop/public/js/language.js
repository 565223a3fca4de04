const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;

export const language = /^zh/i.test(wanted) ? 'zh' : 'en';

export const say = (en, zh) => (language === 'zh' ? zh : en);

/** The markup is in English, with the Chinese in `data-zh`. The kit's elements follow `lang` by themselves. */
export function translatePage() {
  if (language === 'en') return;
  document.documentElement.lang = 'zh-Hans';
  for (const root of [document, document.querySelector('template').content]) {
    for (const element of root.querySelectorAll('[data-zh]')) element.textContent = element.dataset.zh;
  }
  Object.assign(document.querySelector('#language'), { href: '?lang=en', lang: 'en', textContent: 'English' });
}
