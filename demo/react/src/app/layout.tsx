import Link from 'next/link';
import type { ReactNode } from 'react';
import './style.css';

export const metadata = { title: 'Commuter bags', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <nav>
          <b>Commuter bags</b>
          <Link href="/" prefetch={false}>
            Compare
          </Link>
          <Link href="/chat" prefetch={false}>
            Ask
          </Link>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
