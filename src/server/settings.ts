import type { Locations } from '../config/locations.js';

/** How one server is run. `sportello serve --help` describes each. */
export interface Settings {
  host: string;
  port: number;
  locations: Locations;
  databaseUrl?: string;
  /** The address that browsers use, where a proxy stands in front. */
  publicUrl?: string;
  /** Other sites whose pages may open a socket, with a key or a token. */
  allowedOrigins: string[];
  /** How many proxies stand in front. Their `X-Forwarded-For` then gives the caller's address. */
  proxies: number;
  rateLimit: boolean;
  idleSeconds: number;
  retentionDays: number;
  metricsToken?: string;
  logLevel: string;
  demo: boolean;
}

export const DEFAULT_SETTINGS: Omit<Settings, 'locations'> = {
  host: '127.0.0.1',
  port: 3000,
  allowedOrigins: [],
  proxies: 0,
  rateLimit: true,
  idleSeconds: 600,
  retentionDays: 30,
  logLevel: 'info',
  demo: false,
};
