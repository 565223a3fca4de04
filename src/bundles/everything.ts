import * as kit from '../index.js';
import { expose } from './expose.js';

expose({ ...kit }, {});
