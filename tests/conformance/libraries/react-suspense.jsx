// @runtime browser
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
const Late = lazy(() => new Promise((done) => setTimeout(done, 500, { default: () => { console.log('late'); return <b dangerouslySetInnerHTML={{ __html: '<i>x</i>' }} />; } })));
const Wait = () => { console.log('fallback'); return 'wait'; };
const App = () => <Suspense fallback={<Wait />}><Late /></Suspense>;
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
