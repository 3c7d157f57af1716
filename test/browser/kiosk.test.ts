import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, it } from 'vitest';
import { PATIENCE, useBranch } from './support/branch.js';
import { describeInBrowser } from './support/chromium.js';
import {
  adviseOnParcel,
  branchTime,
  button,
  card,
  checkIn,
  idleUntilWarned,
  isGone,
  orderTopUp,
  panel,
  say,
  shows,
  submit,
  tap,
  type,
} from './support/gestures.js';

describeInBrowser('the kiosk', () => {
  const branch = useBranch();

  async function storedTurns(text: string) {
    const ids = await branch.server.services.store.db.selectFrom('conversations').select('id').execute();
    const transcripts = await Promise.all(ids.map(({ id }) => branch.server.services.conversations.transcript(id)));
    return transcripts.flatMap(({ turns }) => turns).filter((turn) => turn.text === text);
  }

  async function isWiped(kiosk: Page, text: string) {
    await kiosk.getByRole('list', { name: 'Services' }).waitFor();
    const stored = await kiosk.evaluate(() =>
      JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]),
    );
    expect((await kiosk.content()) + stored + kiosk.url()).not.toContain(text);
    expect(await kiosk.getByLabel('Your message').inputValue()).toBe('');
  }

  it('recommends a box, and changes a value at a tap', async () => {
    const kiosk = await branch.open('/');
    await adviseOnParcel(kiosk);
    await shows(card(kiosk, 'Our recommendation'), 'Small-sized box');
    await shows(card(kiosk, 'Our recommendation'), '4-6 days');
    await tap(kiosk, /Change Weight/);
    await say(kiosk, '12 kg');
    await shows(panel(kiosk, 'Understood so far'), '12 kg');
    expect(await card(kiosk, 'Our recommendation').getByRole('heading').allTextContents()).toEqual([
      'Medium-sized box',
    ]);
  });

  it('gives a ticket by keyboard alone, and announces its call', async () => {
    const kiosk = await branch.open('/');
    async function reach(name: string, key: string) {
      await button(kiosk, name).waitFor();
      const focused = () => kiosk.evaluate(() => document.activeElement?.textContent?.trim());
      for (let presses = 0; presses < 12 && (await focused()) !== name; presses++) await kiosk.keyboard.press(key);
      await kiosk.keyboard.press('Enter');
    }
    await reach('Get a queue ticket', 'Tab');
    await reach('Bill payment', 'Shift+Tab');
    await shows(card(kiosk, 'Your ticket'), 'Bill payments');
    await branch.staffCall('post', 'queue/next', { counter: '7', services: ['bill_payment'] });
    await shows(kiosk.locator('[role=log][aria-live=polite]'), 'please go to counter 7');
    await shows(card(kiosk, 'Your ticket'), 'It is your turn');
  });

  it('tops up a phone through the card reader', async () => {
    const { key, deviceKey } = await branch.addTerminal('Hall', 'card_reader');
    const kiosk = await branch.open(`/#key=${key}`);
    await orderTopUp(kiosk);
    await shows(card(kiosk, 'Payment'), 'Use the card reader');
    const asReader = (path: string) =>
      branch.server.http.post(`/v1/device/${path}`).auth(deviceKey, { type: 'bearer' });
    const { payment } = (await asReader('payment-claims')).body;
    await asReader(`payments/${payment.orderId}`)
      .send({ outcome: 'approved', reference: 'r1', amount: 20 })
      .expect(200);
    await shows(card(kiosk, 'Payment'), 'Your phone is topped up');
  });

  it('lets a visitor in once their host approves on a phone, and only once', async () => {
    const kiosk = await branch.open('/');
    await checkIn(kiosk, 'Elena Marino');
    const host = await branch.open(await branch.hostLink('Elena Marino'), { viewport: { width: 360, height: 740 } });
    await button(host, 'Ask them to wait').click();
    await shows(card(kiosk, 'Your visit'), 'Please wait a few minutes');
    expect(branch.delivered('turnstile.open', 'Elena Marino')).toEqual([]);

    await button(host, 'Let them in').click();
    await shows(card(kiosk, 'Your visit'), 'Welcome in');
    await expect.poll(() => branch.delivered('turnstile.open', 'Elena Marino'), PATIENCE).toHaveLength(1);
    await host.reload();
    await shows(host.getByRole('heading'), 'This link no longer works');
  });

  it('answers a question and names its source', async () => {
    const kiosk = await branch.open('/');
    await say(kiosk, 'How much does pet insurance cost?');
    await kiosk.getByText('Source', { exact: true }).click();
    await shows(kiosk.locator('.source summary'), 'Pet insurance');
    expect(await kiosk.locator('.source blockquote').first().isVisible()).toBe(true);
  });

  it("offers only its terminal's services, and takes a pass by keyboard or scanner", async () => {
    const { key, deviceKey } = await branch.addTerminal('Lobby', 'pass_scanner', ['building_access']);
    const meetingAt = branchTime(branch.server.services.now());
    const pass = await branch.staffCall('post', 'passes', {
      guestName: 'Omar Haddad',
      hostName: 'Chen Wei',
      meetingAt,
    });
    const kiosk = await branch.open(`/#key=${key}&scanner=${deviceKey}`);
    await button(kiosk, 'I have a pass').click();
    expect(await kiosk.locator('.stamp').allTextContents()).toEqual(['Check in as a visitor']);
    expect(kiosk.url()).not.toContain(key);
    await submit(kiosk, { 'Pass code': 'AAAA-BBBB-CCCC' }, 'Check my pass');
    await shows(kiosk.getByRole('dialog'), 'I do not recognise that pass');
    await button(kiosk, 'Close').click();

    // In one go, as a scanner does it: key presses through the browser's driver may come too slowly.
    await kiosk.evaluate(
      (keys) => {
        for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', { key }));
      },
      [...pass.code, 'Enter'],
    );
    await shows(kiosk.getByRole('dialog'), 'Welcome, Omar Haddad');
  });

  it('asks for a key when its own is refused', async () => {
    const { key } = await branch.addTerminal('Annex', 'card_reader');
    const kiosk = await branch.open('/#key=revoked');
    await submit(kiosk, { 'Terminal key': key }, 'Start the kiosk');
    await shows(kiosk.getByRole('list', { name: 'Services' }), 'Send a parcel');
  });

  it.each([
    ['the turn', 'Hello from Aosta'],
    ['its answer', 'Hello from Bari'],
  ])('neither loses nor doubles a turn when the connection drops %s', async (lost, text) => {
    const kiosk = await branch.newPage();
    let state: 'up' | 'down' | 'back' = 'up';
    await kiosk.routeWebSocket(/socket\.io/, (page: WebSocketRoute) => {
      if (state === 'down') return page.close();
      const server = page.connectToServer();
      const relay = (to: WebSocketRoute, cuts: boolean) => (packet: string | Buffer) => {
        if (state === 'down') return;
        if (!cuts || state !== 'up' || !packet.includes(text)) return to.send(packet);
        state = 'down';
        page.close();
      };
      page.onMessage(relay(server, lost === 'the turn'));
      server.onMessage(relay(page, lost === 'its answer'));
    });
    await kiosk.goto('/');
    await type(kiosk, text);
    await shows(kiosk.getByRole('alert'), 'The connection is down');
    expect(await storedTurns(text)).toHaveLength(lost === 'the turn' ? 0 : 1);

    state = 'back';
    await isGone(kiosk.locator('.sending, .banner.bad'));
    await tap(kiosk, 'Send a parcel');
    expect(await kiosk.locator('.from-customer .bubble').allTextContents()).toEqual([text, 'Send a parcel']);
    expect(await kiosk.locator('.from-assistant').count()).toBe(3);
    expect(await storedTurns(text)).toHaveLength(1);
  });

  it('warns an idle customer, gives more time, then wipes everything', async () => {
    const kiosk = await branch.newPage();
    await kiosk.clock.install();
    await kiosk.goto('/');
    await button(kiosk, 'Contrast').click();
    await say(kiosk, 'Hello, I am Quintilia');
    async function idleOnBothClocks() {
      await kiosk.clock.fastForward(91_000);
      branch.skip(91);
      await kiosk.getByRole('alertdialog').waitFor();
    }
    await idleOnBothClocks();
    await button(kiosk, 'I need more time').click();
    await say(kiosk, 'Thank you');
    await shows(kiosk.getByRole('log'), 'Quintilia');

    await idleOnBothClocks();
    await kiosk.clock.fastForward(31_000);
    await isWiped(kiosk, 'Quintilia');
    expect(await button(kiosk, 'Contrast').getAttribute('aria-pressed')).toBe('false');
  });

  it('wipes words that were typed and never sent', async () => {
    const kiosk = await branch.newPage();
    await kiosk.clock.install();
    await kiosk.goto('/');
    await kiosk.getByLabel('Your message').fill('I am Quintilia');
    await idleUntilWarned(kiosk);
    await kiosk.clock.fastForward(31_000);
    await isGone(kiosk.getByRole('alertdialog'));
    await isWiped(kiosk, 'Quintilia');
  });

  it.each([
    ['Finish', (kiosk: Page) => button(kiosk, 'Finish').click()],
    ['a reload', (kiosk: Page) => kiosk.reload()],
    ['going away and back', (kiosk: Page) => kiosk.goto('/board').then(() => kiosk.goBack())],
  ])('ends the conversation and shows nothing of it after %s', async (way, leave) => {
    const { key } = await branch.addTerminal(way, 'card_reader');
    const live = async () =>
      (await branch.staffCall('get', 'conversations')).filter(({ terminal }: { terminal: string }) => terminal === way);
    const kiosk = await branch.open(`/#key=${key}`);
    await say(kiosk, 'Hello, I am Quintilia');
    expect(await live()).toHaveLength(1);
    await leave(kiosk);
    await isWiped(kiosk, 'Quintilia');
    await expect.poll(live, PATIENCE).toEqual([]);
  });

  it('reads replies aloud, with no voice but one on the device', async () => {
    const kiosk = await branch.newPage();
    await kiosk.addInitScript(() => {
      const voices = [false, true].map((localService) => ({ lang: 'en-GB', localService }));
      const spoken: unknown[] = [];
      Object.assign(speechSynthesis, {
        getVoices: () => voices,
        speak: (utterance: unknown) => spoken.push(utterance),
      });
      function Utterance(text: string) {
        return { text };
      }
      Object.assign(window, { spoken, SpeechSynthesisUtterance: Utterance });
    });
    await kiosk.goto('/');
    await button(kiosk, 'Read aloud').click();
    await tap(kiosk, 'Send a parcel');
    const voice = { lang: 'en-GB', localService: true };
    expect(await kiosk.evaluate('spoken')).toEqual([
      { voice, text: expect.stringContaining('Top up a phone') },
      { voice, text: await kiosk.locator('.from-assistant .bubble').last().textContent() },
    ]);
  });

  it("shows any turn's workings in the inspector", async () => {
    const kiosk = await branch.open('/');
    await button(kiosk, 'Inspector').click();
    await adviseOnParcel(kiosk);
    const inspector = kiosk.getByRole('complementary');
    for (const part of ['"DE"', 'Emotion:', 'Satisfaction:', 'Feedback:', 'human_vs_rand', ' ms'])
      await shows(inspector, part);
    await button(inspector, 'Turn 1').click();
    await isGone(inspector.getByText('"DE"'));
  });
});
