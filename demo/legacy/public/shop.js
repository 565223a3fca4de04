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
            return { covered: row.ships, earliestDate: row.eta, cutoffAt: row.order_by };
          },
        },
      },
    }),
  );

  $('#variant')
    .on('change', function () {
      var $choice = $(this).find(':selected');
      var $toggle = $('#ridge');
      var product = { id: this.value, name: 'Ridge 30, ' + $choice.text().toLowerCase() };
      // If the rucksack is being compared, the new colour takes the old one's place.
      GroundedElements.createCompareList().replace($toggle.attr('product-id'), product);
      $toggle.attr({ 'product-id': product.id, name: product.name });
      $('delivery-check').attr('product-id', product.id);
      $('#photo').css('color', $choice.data('colour'));
    })
    .trigger('change');

  $(document).on('product-buy', function () {
    $('#basket b').text(Number($('#basket b').text()) + 1);
  });
});
