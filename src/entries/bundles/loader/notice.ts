import { LANGUAGES } from './catalogue.js';
import { languageOf } from './language.js';

/** Says inside an element that it could not be loaded. The page may style it as `[data-load-error]`. */
export function showNotice(element: Element, retry: () => void): Element {
  const language = languageOf(element);
  const [message, action] = LANGUAGES[language];
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: action });
  button.addEventListener('click', (event) => {
    // The element may be inside a product's link.
    event.preventDefault();
    retry();
  });
  const notice = Object.assign(document.createElement('p'), { role: 'status', lang: language });
  notice.dataset.loadError = '';
  // Pages often hide a tag until it is defined.
  notice.style.visibility = 'visible';
  notice.append(message, ' ', button);
  element.prepend(notice);
  return notice;
}
