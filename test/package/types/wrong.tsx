import { CompareTable, DeliveryCheck, ToolActivity } from 'grounded-elements/react';

export const elements = [
  <CompareTable products={42} />, // wrong
  <CompareTable layout="diagonal" />, // wrong
  <CompareTable toolClient="/tools" />, // wrong
  <CompareTable fields={[{ key: 'a', type: 'colour' }]} />, // wrong
  <CompareTable snapshot={undefined} />, // wrong
  <CompareTable refresh={undefined} />, // wrong
  <CompareTable onQuerySettled={(event) => event.detail.verdict} />, // wrong
  <DeliveryCheck compact="yes" />, // wrong
  <ToolActivity onQuerySettled={() => {}} />, // wrong
];

document.createElement('compare-table').products = 42; // wrong
document.createElement('delivery-check').addEventListener('query-settled', (event) => event.detail.rows); // wrong
