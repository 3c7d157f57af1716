import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/config/paths.js';
import { loadBranch } from '../../src/desk/config/branch.js';
import { loadNoticeTexts } from '../../src/desk/config/notice-texts.js';
import { webhookConnector } from '../../src/desk/connectors/webhook.js';
import { loadDirectory } from '../../src/desk/directory/load-directory.js';
import { readHosts } from '../../src/desk/directory/read-hosts.js';

const folder = mkdtempSync(join(tmpdir(), 'sportello-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Buffer, name = 'staff.csv') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('finding a host', () => {
  const { findHosts } = loadDirectory(packagePath('config/directory.csv'));

  it.each([
    ['marco rossi', ['Marco Rossi']],
    ['Dr. Rossi', ['Marco Rossi']],
    ['Rossi Marco', ['Marco Rossi']],
    ['Macro Rosi', ['Marco Rossi']],
    ['M. Rossi', ['Marco Rossi']],
    ['Marco Antonio Rossi', ['Marco Rossi']],
    ['Niccolo', ['Niccolò Ferrari']],
    ['Giulia Desantis', ['Giulia De Santis']],
    ['Ms Dangelo', ["Sofia D'Angelo"]],
    ['Bianchi', ['Anna Bianchi', 'Luca Bianchi']],
    ['L. Bianchi', ['Luca Bianchi']],
    ['PRIYA.NAIR@example.com', ['Priya Nair']],
    ['Ferari', ['Niccolò Ferrari']],
    ['Bossi', []],
    ['Joan', []],
    ['Paolo Rossi', []],
    ['Anna Rossi', []],
    ['a', []],
    ['', []],
    ['@example.com', []],
  ])('takes "%s" to mean %j', (words, names) => expect(findHosts(words)).toEqual(names));
});

describe('the directory as it is exported', () => {
  const CLEAN = [
    { name: 'Zoë Müller', email: 'zoe@example.com' },
    { name: 'Marco De Luca', email: 'marco@example.com' },
  ];

  it.each([
    [
      'semicolons, a byte-order mark and capitals',
      '\uFEFFNAME;E-Mail\r\nZoë Müller;Zoe@Example.com\r\nMarco De Luca;marco@example.com',
    ],
    [
      'a title, empty rows and more columns',
      'Staff, March\n\nId,Email address,Full name\n1,zoe@example.com,Zoë Müller\n,,\n2,marco@example.com, Marco  De Luca \n',
    ],
    [
      'Italian headings and tabs',
      'Cognome\tNome\tEmail\nMÜLLER\tZOË\tzoe@example.com\nDe Luca\tMarco\tmarco@example.com\n',
    ],
    [
      'surnames first, and titles',
      'name,email\n"Müller, Zoe\u0308",zoe@example.com\nDr. Marco De Luca,marco@example.com\n',
    ],
  ])('is read with %s', (_form, content) => expect(readHosts(saved(content))).toEqual({ hosts: CLEAN, skipped: [] }));

  it.each([
    ['no header row has both', 'name,phone\nZoë Müller,123\n'],
    ['CSV UTF-8', Buffer.from('name,email\nZoë Müller,zoe@example.com\n', 'latin1')],
    ['not UTF-8 text', Buffer.from('\uFEFFname,email\nZoë Müller,zoe@example.com\n', 'utf16le')],
    ['not UTF-8 text', Buffer.from('name,email\nAda Byron,ada@example.com\n', 'utf16le')],
    ['Quote Not Closed', 'name,email\n"Zoë Müller,zoe@example.com\n'],
    ['no row has both', 'name,email\nZoë Müller,none\n'],
  ])('is refused with "%s"', (cause, content) => expect(() => readHosts(saved(content))).toThrow(cause));

  it('is read again when it changes, and a bad row or file is reported and loses nobody', () => {
    const warnings: string[] = [];
    const directory = loadDirectory(saved('name,email\nZoë Müller,zoe@example.com\n'), {
      warn: (text) => warnings.push(text),
    });
    for (const content of ['name,email\nNo Address,\nMarco De Luca,marco@example.com\n', 'half a fi']) {
      saved(content);
      directory.refresh();
    }
    expect([directory.findHosts('Müller'), directory.findHosts('De Luca')]).toEqual([[], ['Marco De Luca']]);
    expect(warnings).toEqual([expect.stringContaining('line 2'), expect.stringContaining('The earlier list stays')]);
  });
});

describe("the desk's config", () => {
  it('names the line of bad opening hours', () => {
    saved('queue:\n  openingHours:\n    monday: [13:00-08:00]\n', 'branch.yaml');
    expect(() => loadBranch(folder)).toThrow(/branch.yaml:3: .*opening before the closing/);
  });

  it('names the placeholders that a notice may use', () => {
    saved('ticket.called: Go to {desk}\n', 'notices.yaml');
    expect(() => loadNoticeTexts(folder)).toThrow(/notices.yaml:1: ticket.called: .*\{counter\}/);
  });

  it('refuses a weak webhook secret', () => {
    const settings = { url: 'http://127.0.0.1/', secretFrom: 'PROVIDER_SECRET', attempts: 1, timeoutSeconds: 1 };
    expect(() => webhookConnector(settings, 'secret')).toThrow('PROVIDER_SECRET must hold');
  });
});
