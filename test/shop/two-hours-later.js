// Loaded into the shop's process, this puts its clock two hours ahead.
import { subscribe } from 'node:diagnostics_channel';

const { now } = Date;
globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length ? given : [Date.now()]));
  }
  static now = () => now() + 7_200_000;
};
subscribe('http.server.request.start', ({ response }) => response.setHeader('date', new Date().toUTCString()));
