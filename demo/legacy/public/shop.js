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
      $('delivery-check').attr('product-id', this.value);
      $('#photo').css('color', $(this).find(':selected').data('colour'));
    })
    .trigger('change');

  var $table = $('compare-table');

  function showTicked() {
    var skus = $('.compare:checked')
      .map(function () {
        return this.value;
      })
      .get();
    $table.attr('products', skus.join(','));
  }

  $('.compare')
    .on('change', showTicked)
    .each(function () {
      // A button shows only while its product is in the table.
      $('<button class="add">Add to basket</button>')
        .attr({ slot: 'actions:' + this.value, value: this.value })
        .appendTo($table);
    });
  showTicked();

  $table
    .on('product-remove', function (event) {
      $('.compare[value="' + $.escapeSelector(event.detail.productId) + '"]').prop('checked', false);
      showTicked();
    })
    .on('snapshot-change', function (event) {
      $.each(event.detail.products, function (index, product) {
        $('.add[value="' + $.escapeSelector(product.id) + '"]').prop('disabled', product.cells.stock.state === 'zero');
      });
    })
    .on('click', '.add', function () {
      $('#basket b').text(Number($('#basket b').text()) + 1);
    });
});
