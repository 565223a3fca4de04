<template>
  <compare-table :products="42" title="wrong" />
  <compare-table layout="wrong" />
  <compare-table tool-client="wrong" />
  <compare-table timeout="wrong" />
  <compare-table @query-settled="String($event.detail.verdict)" title="wrong" />
  <delivery-check :product-id="['wrong']" />
  <record-lookup :page-size="{ wrong: true }" />
  <agent-session :session="['wrong']" />
  <checked-answer :show-text="'wrong'" />
  <tool-provider :endpoint="['wrong']" />
  <tool-activity :calls="['wrong']" />
</template>
