// The storefront's only script: a buy button in a comparison posts the page's add-to-cart form.
document.addEventListener('product-buy', ({ detail }) => {
  const form = document.forms.buy;
  form.elements.productId.value = detail.productId;
  form.submit();
});
