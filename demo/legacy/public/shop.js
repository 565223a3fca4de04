/* global $, GroundedElements */
$(function () {
  // The shop's own endpoints become the kit's tools. Only names are mapped: the kit reads "14" and "0" as they are.
  $('#tools').prop(
    'toolClient',
    GroundedElements.createHttpClient({
      routes: {
        get_product_specs: 'item.php?sku={productId}',
        get_stock: {
          url: 'stock.php?sku={productId}',
          map: function (row) {
            return { quantity: row.qty };
          },
        },
        get_delivery: {
          url: 'shipping.php?sku={productId}&postcode={region}',
          map: function (row) {
            if (row.error === 'BAD_POSTCODE') return { ok: false, reason: 'invalid-region' };
            return { covered: row.ships, earliestDate: row.eta, cutoffAt: row.order_by };
          },
        },
      },
    }),
  );

  var list = GroundedElements.createCompareList();

  /** The colour that is being compared, if any. The list outlives the page, so it may be from an earlier visit. */
  function comparedColour() {
    return $('#variant option')
      .filter(function (index, option) {
        return list.products.some(function (product) {
          return product.id === option.value;
        });
      })
      .val();
  }

  $('#variant')
    .val(comparedColour() || $('#variant').val())
    .on('change', function () {
      var $choice = $(this).find(':selected');
      var product = { id: this.value, name: 'Ridge 30, ' + $choice.text().toLowerCase() };
      if (comparedColour()) list.replace(comparedColour(), product);
      $('#ridge').attr({ 'product-id': product.id, name: product.name });
      $('delivery-check').attr('product-id', product.id);
      $('#photo').css('color', $choice.data('colour'));
    })
    .trigger('change');

  // A shared list that is kept, or another tab, may bring another colour.
  list.subscribe(function () {
    var colour = comparedColour();
    if (colour && colour !== $('#variant').val()) $('#variant').val(colour).trigger('change');
  });

  function showBasket() {
    $('#basket b').load('basket.php');
  }
  showBasket();

  // With the server's answer, the table says "Added", or why not.
  $(document).on('product-buy', function (event) {
    var answer = fetch('add.php?' + $.param({ sku: event.detail.productId }), { method: 'POST' });
    event.originalEvent.respondWith(answer.finally(showBasket));
  });
});
