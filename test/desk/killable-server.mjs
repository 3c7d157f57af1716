// The built server in a process of its own, with the stand-in assistant and a clock that stands still.
import { resolveLocations } from '../../dist/config/locations.js';
import { DEFAULT_SETTINGS } from '../../dist/server/settings.js';
import { startServer } from '../../dist/server/start-server.js';

const { assistantModule, data, config, databaseUrl, time } = JSON.parse(process.argv[2]);
const { standInAssistant } = await import(assistantModule);
const locations = resolveLocations({ data, config });
const { url } = await startServer(
  { ...DEFAULT_SETTINGS, port: 0, rateLimit: false, logLevel: 'silent', databaseUrl, locations },
  { assistant: standInAssistant(), now: () => time },
);
process.on('disconnect', () => process.exit()).send(url);
