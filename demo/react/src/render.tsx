import { renderToString } from 'react-dom/server';
import { page } from './App';

export const render = () => renderToString(page);
