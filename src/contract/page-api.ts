import { DESK_API } from './desk-api.js';
import { ERASURE_API } from './erasure.js';
import { SCREEN_API } from './screen.js';
import { LEARNING_API } from './staff/learning.js';

/** Every HTTP call that our own pages can make. */
export const PAGE_API = { ...DESK_API, ...LEARNING_API, ...ERASURE_API, ...SCREEN_API };
