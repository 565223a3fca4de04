/** What a check needs once there is something to choose beside the region. It loads on use. */
export { readOptions } from '../../rules/options.js';
export { countryPicker, readCountries } from './countries.js';
export { styles } from './styles.js';
export { listedOptions, optionsView } from './view.js';
