import type { Logger } from 'pino';
import { LIMITS } from '../contract/limits.js';
import { openDesk } from '../desk/desk.js';
import { loadDirectory } from '../desk/directory/load-directory.js';
import { deskRecords } from '../desk/office/desk-records.js';
import type { AssistantOptions } from '../engine/assistant/create-assistant.js';
import type { Assistant } from '../engine/assistant.js';
import { Broadcast } from '../engine/broadcast.js';
import { Conversations } from '../engine/conversations/conversations.js';
import { Messenger } from '../engine/conversations/messenger.js';
import { createPredictor } from '../engine/predictor.js';
import { repeat } from '../engine/repeat.js';
import { type DataKeeper, Retention } from '../engine/retention.js';
import { createEmbedder } from '../inference/embedder.js';
import { Fixes } from '../learning/fixes.js';
import { openStore } from '../store/store.js';
import { RateLimits } from './access/rate-limits.js';
import { isLoopback, Site } from './access/site.js';
import { createLog } from './log.js';
import { Metrics } from './metrics.js';
import { Models } from './models.js';
import { loadScreens } from './screens.js';
import type { Services } from './services.js';
import type { Settings } from './settings.js';
import type { Teardown } from './teardown.js';
import { Workload } from './workload.js';

const IDLE_SWEEP_MS = 1000;
const RETENTION_SWEEP_MS = 60_000;

/** Parts that a program which embeds the server may bring in place of ours. */
export interface Replacements {
  assistant?: Assistant;
  log?: Logger;
  now?: () => number;
}

async function loadAssistant(options: AssistantOptions): Promise<Assistant> {
  const { createAssistant } = await import('../engine/assistant/create-assistant.js');
  return createAssistant({ ...options, rehearsed: true });
}

function watch({ metrics, assistant, workload, desk }: Services): void {
  metrics.gauge('sportello_queue_depth', 'Model runs that wait for a worker', () => assistant.queueDepth);
  metrics.gauge('sportello_model_calls', 'Turns, predictions and rankings in hand', () => workload.modelCalls);
  metrics.gauge('sportello_outbox_age_seconds', 'Wait of the oldest undelivered effect', () => desk.outboxAgeSeconds());
  metrics.gauge('process_resident_memory_bytes', 'Resident memory', () => process.memoryUsage.rss());
}

function warnOfLocalLinks({ desk, url, log }: Services): void {
  if (desk.demo || !desk.connectors['host.request'] || !isLoopback(new URL(url).hostname)) return;
  log.warn(`Hosts get links to ${url}, which open on this machine only. Name its address with --public-url.`);
}

function startSweeps({ conversations, retention, now, log }: Services, teardown: Teardown): void {
  const failed = (err: unknown): void => log.warn({ err }, 'a sweep failed, and will run again');
  teardown.add(repeat(IDLE_SWEEP_MS, () => conversations.sweepIdle(), failed));
  teardown.add(repeat(RETENTION_SWEEP_MS, () => retention.expire(now()), failed));
}

/** The composition root: makes every part and hands each the others that it needs. */
export async function openServices(
  settings: Settings,
  url: string,
  teardown: Teardown,
  replacements: Replacements,
): Promise<Services> {
  const { locations, databaseUrl, idleSeconds } = settings;
  const { log = createLog(settings.logLevel), now = Date.now } = replacements;
  const inference = teardown.own(new Models(locations.models));
  // The workers load their models while the rest starts.
  if (!replacements.assistant) inference.start();
  const store = teardown.own(await openStore({ data: locations.data, databaseUrl }));
  const broadcast = new Broadcast();
  const metrics = new Metrics();
  const directory = loadDirectory(locations.directory, log);
  const embed = createEmbedder(inference, locations.models);
  const fixes = new Fixes({ store, broadcast, embed, now });
  teardown.add(await fixes.follow((err) => log.warn({ err }, 'the fixes could not be read, and will be again')));
  const assistant = teardown.own(
    replacements.assistant ??
      (await loadAssistant({ locations, inference, findHosts: directory.findHosts, lessons: fixes, log })),
  );
  const messenger = new Messenger(assistant, broadcast, now);
  const desk = teardown.own(
    await openDesk({
      locations,
      store,
      messenger,
      broadcast,
      directory,
      url,
      demo: settings.demo,
      now,
      onError: (err) => log.warn({ err }, 'background work of the desk failed, and will run again'),
    }),
  );
  const keepers: DataKeeper[] = [deskRecords(desk), fixes];

  const services: Services = {
    settings,
    url,
    log,
    now,
    store,
    broadcast,
    assistant,
    predict: createPredictor(assistant, async (texts) => {
      const { knowledgeFromTexts } = await import('../knowledge/open-knowledge.js');
      return knowledgeFromTexts({ inference, models: locations.models }, texts);
    }),
    messenger,
    conversations: new Conversations({
      store,
      assistant,
      desk,
      messenger,
      broadcast,
      now,
      idleSeconds,
      maxTurns: settings.rateLimit ? LIMITS.turnsPerConversation : Infinity,
      onTurn: (turn, storeMs) => metrics.countTurn(turn, storeMs),
    }),
    desk,
    embed,
    fixes,
    retention: new Retention(store, keepers, settings.retentionDays),
    metrics,
    site: new Site(settings),
    screens: loadScreens(settings),
    rateLimits: settings.rateLimit ? new RateLimits() : undefined,
    workload: new Workload(),
  };
  watch(services);
  warnOfLocalLinks(services);
  startSweeps(services, teardown);
  return services;
}
