importScripts('shared.js');
postMessage(dish);
