'use client';

import { useChat } from '@ai-sdk/react';
import { type FormEvent, useEffect, useState } from 'react';
import { Turn } from './turn';

export default function ChatPage() {
  const { messages, sendMessage, regenerate, stop, status, error } = useChat();
  const [text, setText] = useState('Compare the bags for me');
  const isBusy = status === 'submitted' || status === 'streaming';

  // Follows the answer as it grows, which its widgets also do between renders.
  useEffect(() => {
    const observer = new ResizeObserver(() => scrollTo({ top: document.body.scrollHeight }));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (isBusy || !text.trim()) return;
    void sendMessage({ text });
    setText('');
  }

  return (
    <div className="chat">
      <h1>Ask about the bags</h1>
      <p className="hint">The model here is a script. It gets one figure wrong on purpose, and the page catches it.</p>
      {messages.map((message) => (
        <Turn key={message.id} message={message} streaming={isBusy && message === messages.at(-1)} />
      ))}
      {error && (
        <p role="alert">
          The answer did not arrive. <button onClick={() => regenerate()}>Try again</button>
        </p>
      )}
      <form onSubmit={submit}>
        <input
          aria-label="Your message"
          placeholder="Ask about the bags"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {isBusy ? (
          <button key="stop" type="button" onClick={stop}>
            Stop
          </button>
        ) : (
          <button key="send">Send</button>
        )}
      </form>
    </div>
  );
}
