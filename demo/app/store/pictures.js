const SHAPES = {
  backpack: (body, trim) => `
    <path d="M86 42v-6a14 12 0 0 1 28 0v6" fill="none" stroke="${trim}" stroke-width="6"/>
    <rect x="48" y="104" width="104" height="46" rx="10" fill="${trim}"/>
    <rect x="57" y="40" width="86" height="126" rx="27" fill="${body}"/>
    <rect x="71" y="108" width="58" height="42" rx="9" fill="${trim}"/>
    <path d="M76 72h48M80 121h40" stroke="#fff9" stroke-width="3" stroke-linecap="round"/>`,
  rolltop: (body, trim) => `
    <path d="M64 52h72l9 98a15 15 0 0 1-15 16H70a15 15 0 0 1-15-16z" fill="${body}"/>
    <rect x="58" y="34" width="84" height="24" rx="12" fill="${trim}"/>
    <path d="M100 34v62M57 136h86" stroke="${trim}" stroke-width="8"/>
    <rect x="92" y="88" width="16" height="18" rx="3" fill="#fffc"/>`,
  tote: (body, trim) => `
    <path d="M48 80h104l-8 78a9 9 0 0 1-9 8H65a9 9 0 0 1-9-8z" fill="${body}"/>
    <path d="M77 112V60a23 26 0 0 1 46 0v52" fill="none" stroke="${trim}" stroke-width="7" stroke-linecap="round"/>
    <path d="M54 142h92l-2 16a9 9 0 0 1-9 8H65a9 9 0 0 1-9-8z" fill="${trim}"/>`,
  duffel: (body, trim) => `
    <rect x="28" y="88" width="144" height="78" rx="28" fill="${body}"/>
    <path d="M74 166V82a26 28 0 0 1 52 0v84" fill="none" stroke="${trim}" stroke-width="8"/>
    <path d="M46 106h16M86 106h28M138 106h16" stroke="#fff9" stroke-width="3" stroke-linecap="round"/>`,
};

/** A drawing of a bag, as a URL that needs no request. */
export const picture = (shape, { body, trim, backdrop }) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-34 0 268 200"><path fill="${backdrop}" d="M-34 0h268v200H-34z"/>
    <ellipse cx="100" cy="168" rx="58" ry="6" fill="#0002"/>${SHAPES[shape](body, trim)}</svg>`,
  )}`;
