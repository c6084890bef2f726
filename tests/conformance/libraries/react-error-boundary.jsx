// @runtime browser
import React, { useState, useEffect, useLayoutEffect, useRef, useTransition, Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync, createPortal } from 'react-dom';
class Fence extends React.Component { state = {}; static getDerivedStateFromError() { return { bad: true }; } componentDidCatch(e) { console.log('caught', e.message); } render() { return this.state.bad ? 'x' : this.props.children; } }
console.error = () => {};
const Bad = () => { throw new Error('no'); };
const App = () => <Fence><Bad /></Fence>;
createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
