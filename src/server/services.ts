import type { Logger } from 'pino';
import type { Desk } from '../desk/desk.js';
import type { Assistant } from '../engine/assistant.js';
import type { Broadcast } from '../engine/broadcast.js';
import type { Conversations } from '../engine/conversations/conversations.js';
import type { Messenger } from '../engine/conversations/messenger.js';
import type { Predict } from '../engine/predictor.js';
import type { Retention } from '../engine/retention.js';
import type { Embed } from '../inference/embedder.js';
import type { Fixes } from '../learning/fixes.js';
import type { Store } from '../store/store.js';
import type { RateLimits } from './access/rate-limits.js';
import type { Site } from './access/site.js';
import type { Metrics } from './metrics.js';
import type { Screens } from './screens.js';
import type { Settings } from './settings.js';
import type { Workload } from './workload.js';

/** All that routes and socket events work with. */
export interface Services {
  settings: Settings;
  /** Where browsers reach this server, with no slash at the end. */
  url: string;
  log: Logger;
  now: () => number;
  store: Store;
  broadcast: Broadcast;
  assistant: Assistant;
  predict: Predict;
  messenger: Messenger;
  conversations: Conversations;
  desk: Desk;
  embed: Embed;
  fixes: Fixes;
  retention: Retention;
  metrics: Metrics;
  site: Site;
  screens: Screens;
  /** Absent when rate limits are off. */
  rateLimits: RateLimits | undefined;
  workload: Workload;
}
