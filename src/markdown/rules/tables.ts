export { gfmTable } from 'micromark-extension-gfm-table';
