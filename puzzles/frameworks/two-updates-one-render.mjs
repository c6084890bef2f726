// @runtime browser
// @level medium
import { createElement, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Lift() {
  const [floor, setFloor] = useState(0);
  console.log('render', floor);
  useEffect(() => {
    setFloor(floor + 1);
    setFloor(floor + 1);
    console.log('pressed at', floor);
  }, []);
  return floor;
}
createRoot(document.createElement('div')).render(createElement(Lift));
console.log('script');
// Output:
// script
// render 0
// pressed at 0
// render 1
