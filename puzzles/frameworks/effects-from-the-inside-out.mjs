// @runtime browser
// @level medium
import { createElement, useEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';

function Doll({ size }) {
  console.log('render', size);
  useEffect(() => console.log('effect', size));
  useLayoutEffect(() => console.log('layout', size));
  return size === 'big' ? createElement(Doll, { size: 'small' }) : null;
}
createRoot(document.createElement('div')).render(createElement(Doll, { size: 'big' }));
// Output:
// render big
// render small
// layout small
// layout big
// effect small
// effect big
