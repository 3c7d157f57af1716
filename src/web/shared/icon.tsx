import type { VNode } from 'preact';

const HEAD = 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z';
const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

const PATHS = {
  parcel: 'M3 7.5 12 3l9 4.5v9L12 21l-9-4.5zM3 7.5l9 4.5 9-4.5M12 12v9M7.5 5.25l9 4.5v3',
  phone: 'M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM12 8v5M9.5 10.5h5M11 18h2',
  ticket: 'M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zM15 6v2M15 11v2M15 16v2M8 10.5h4M8 13.5h2.5',
  door: 'M3 21h18M6 21V9a6 6 0 0 1 12 0v12M12 3v18M9.5 13v1.5M14.5 13v1.5',
  question: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.6 2.25c-.7.400-1.1.900-1.1 1.75M12 16.7v.1`,
  letter: 'M3 5.5h18v13H3zM3 6l9 7 9-7',
  person: `${HEAD}M4.5 21a7.5 6 0 0 1 15 0`,
  chat: 'M4 4h16v12h-9l-4.5 4v-4H4zM8 8.5h8M8 11.5h5',
  card: 'M3 5.5h18v13H3zM3 10h18M6.5 15h4',
  document: 'M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6',
  scan: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 7h4v4H7zM13 13h4v4h-4zM14 7h3v3M7 14v3h3',
  check: 'm4.5 12.5 5 5 10-11',
  close: 'm6 6 12 12M18 6 6 18',
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  pencil: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  plus: 'M12 5v14M5 12h14',
  clock: `${RING}M12 7v5l3.5 2`,
  warning: 'M12 3.5 22 20H2zM12 10v4.5M12 17.2v.1',
  offline:
    'm3 3 18 18M2.5 9A15 15 0 0 1 6 6.7M11 5a15 15 0 0 1 10.5 4M6 13a10 10 0 0 1 4-2.2M9 16.5a5 5 0 0 1 6 0M12 20v.1',
  text: 'm2 19 5.5-14L13 19M4 14h7M15 19l3.5-8.5L22 19M16.2 16.5h4.6',
  contrast: `${RING}M12 3v18M12 7h7M12 10.3h8.5M12 13.7h8.5M12 17h7`,
  sound: 'M3.5 9.5v5h4l5 4.5V5l-5 4.5zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12',
  lens: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6',
  tray: 'M3 13.5 6 5h12l3 8.5V19H3zM3 13.5h5l1.5 2.5h5l1.5-2.5h5',
  terminal: 'M5 3h14v12H5zM12 15v6M8 21h8',
  shield: 'M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6zM9 12l2 2 4-4',
  printer: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  video: 'M3 6.5h12v11H3zM15 11l6-3.5v9L15 13',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
