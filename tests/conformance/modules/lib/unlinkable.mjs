import { nothing } from './bottom.mjs';
