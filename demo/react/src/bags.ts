export const BAGS = [
  { id: 'bag-01', name: 'City Commuter' },
  { id: 'bag-02', name: 'Overnight Pro' },
  { id: 'bag-03', name: 'Featherlight' },
];
