// @runtime browser
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
function App() {
  const [n, setN] = useState(0);
  console.log('render', n);
  useEffect(() => { console.log('effect', n); if (n < 2) setTimeout(() => setN(n + 1), 100); return () => console.log('clean', n); }, [n]);
  Promise.resolve().then(() => console.log('job', n));
  return <ul>{[...Array(20).keys()].map((i) => <li key={i}>{i + n}</li>)}</ul>;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
