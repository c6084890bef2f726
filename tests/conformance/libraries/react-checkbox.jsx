// @runtime browser
// @click input
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
function App() {
  const [on, setOn] = useState(false);
  console.log('render', on);
  return <label style={{ padding: 4, fontSize: 12 }}><input type="checkbox" checked={on} onChange={(e) => setOn(e.target.checked)} /><svg viewBox="0 0 1 1"><path d="M0 0" /></svg><a href="#x">x</a><img alt="" /></label>;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
