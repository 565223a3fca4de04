/** Made-up tools for the two widgets. Their dates follow 8 November 2026 in Shanghai, where the demo's clock starts. */

const slotsOn = (day, times, taken = []) =>
  times.map((time) => ({ startsAt: `2026-11-${day}T${time}:00+08:00`, free: !taken.includes(time) }));

const SLOTS = {
  fitting: [
    ...slotsOn('08', ['10:30', '11:00', '14:00', '15:30'], ['11:00']),
    ...slotsOn('09', ['09:00', '09:30', '11:00', '13:30', '16:00'], ['13:30']),
  ],
  repair: slotsOn('10', ['08:45']),
  engraving: slotsOn('08', ['14:00'], ['14:00']),
};

const RETURNS = {
  'R-7': { stage: 'received', refundBy: '2026-11-08T18:00:00+08:00' },
  'R-8': { stage: 'refunded' },
  'R-9': { stage: 'sent', refundBy: null },
};

const NOT_FOUND = { ok: false, reason: 'not-found' };

export const widgetTools = {
  get_slots: ({ serviceId }) => (SLOTS[serviceId] ? { slots: SLOTS[serviceId] } : NOT_FOUND),
  get_return: ({ returnId }) => RETURNS[returnId] ?? NOT_FOUND,
};
