/** The demo's language is the page's `lang`, which the kit's elements follow too. */
export const language = () => (document.documentElement.lang.startsWith('zh') ? 'zh' : 'en');

/** Picks the text in the page's language. */
export const say = (en, zh) => (language() === 'zh' ? zh : en);
