import { createRoot, hydrateRoot } from 'react-dom/client';
import { page } from './App';

const root = document.getElementById('root')!;
if (root.hasChildNodes()) hydrateRoot(root, page);
else createRoot(root).render(page);
