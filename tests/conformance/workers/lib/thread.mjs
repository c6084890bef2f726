import { parentPort } from 'node:worker_threads';
import double from './double.js';
parentPort.postMessage(await double(5));
