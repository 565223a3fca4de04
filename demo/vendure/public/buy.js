// The storefront's only script: a buy button in a comparison adds to the cart and goes there, or says why not.
async function addToCart(productId) {
  const request = { method: 'POST', headers: { accept: 'application/json' }, body: new URLSearchParams({ productId }) };
  const reply = await fetch(document.querySelector('#cart').href, request);
  if (reply.ok) location.assign(reply.url);
  return reply;
}

document.addEventListener('product-buy', (event) => event.respondWith(addToCart(event.detail.productId)));
