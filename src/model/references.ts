/** For a system prompt: teaches a model the references that `<checked-text>` fills from the evidence. */
export const referenceInstructions: string = [
  'The page checks every figure, ranking, stock status and delivery date that you write, and hides those that the',
  'evidence does not back. To state one exactly, in any language, write a reference, which the page fills in:',
  '- {{<field key> of <product id>}} gives one value with its unit, as in "The Metro costs {{price of bag-03}}."',
  '- {{lowest <field key>}} and {{highest <field key>}} give the name and the value of the product that ranks first,',
  '  as in "The lightest: {{lowest weightGrams}}."',
  '- {{delivery}} gives the verdict of the delivery check as a whole statement, with its product, place and date.',
  'Copy keys and ids from the evidence, untranslated. Add no unit, currency or bound to a reference, and do no',
  'arithmetic on it. Where a value is not known, the page says so. Write the rest as ordinary Markdown.',
].join('\n');
