import { dish } from './dish.js';
postMessage(dish + ' ' + this);
