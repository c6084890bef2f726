// @runtime browser
// @click button
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
function App() {
  const [n, setN] = useState(0), [pending, start] = useTransition();
  console.log('render', n, pending);
  return <div onClick={() => console.log('parent')} onClickCapture={() => console.log('capture')} onMouseEnter={() => console.log('enter')}>
    {createPortal(<button onClick={() => { flushSync(() => setN(1)); console.log('flushed'); start(() => setN(2)); }}>{n}</button>, document.body)}</div>;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
