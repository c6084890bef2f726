// @runtime browser
// @click button
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
function App() {
  const [text, setText] = useState('a'), field = useRef();
  useEffect(() => { field.current.focus(); }, []);
  return <form onSubmit={(e) => { e.preventDefault(); console.log('submit', field.current.value); setText('b'); }}>
    <input ref={field} value={text} onChange={() => {}} onFocus={() => console.log('focus')} onBlur={() => console.log('blur')} />
    <textarea defaultValue="t" /><select value="2" onChange={() => {}}><option value="1">1</option><option value="2">2</option></select>
    <button type="submit">go</button></form>;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
