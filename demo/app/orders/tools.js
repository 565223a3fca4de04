/** A made-up order system that pages and sorts, as a server would. */

const PAGE_SIZE = 8;
const CUSTOMERS = ['Harbour Cycles', 'Maple School', 'Northside Clinic', 'Café Lumen', 'Pine Outfitters'];
const STATUSES = ['paid', 'shipped', 'shipped', 'held', 'paid', 'refunded', 'shipped'];

const makeOrder = (_, index) => ({
  id: `O-${5230 - index}`,
  customer: CUSTOMERS[(index * 3) % CUSTOMERS.length],
  status: STATUSES[index % STATUSES.length],
  placedOn: new Date(Date.UTC(2026, 10, 8 - index)).toISOString().slice(0, 10),
  total: 39 + ((index * 7919) % 1600) / 4,
});

export function createOrderSystem() {
  const orders = Array.from({ length: 27 }, makeOrder);
  return {
    lookup_records({ cursor = 0, sort }) {
      const sign = sort?.direction === 'desc' ? -1 : 1;
      const byKey = (a, b) => (a[sort.key] > b[sort.key]) - (a[sort.key] < b[sort.key]);
      const sorted = sort ? orders.toSorted((a, b) => sign * byKey(a, b)) : orders;
      const end = cursor + PAGE_SIZE;
      const rows = sorted.slice(cursor, end);
      return {
        recordIds: rows.map(({ id }) => id),
        rows,
        snapshotAt: new Date().toISOString(),
        nextCursor: end < orders.length ? end : null,
        total: orders.length,
      };
    },
    ship: (id) => (orders.find((order) => order.id === id).status = 'shipped'),
  };
}
