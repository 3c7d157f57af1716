const NOTES_HZ = [784, 622];
const NOTE_GAP_SECONDS = 0.35;
const RING_SECONDS = 1.4;

let audio: AudioContext | undefined;

/** Browsers keep it suspended until someone has touched the page. */
export function speaker(): AudioContext {
  audio ??= new AudioContext();
  return audio;
}

export function chime(): void {
  const context = speaker();
  // Notes scheduled on a suspended context would all sound at once later.
  if (context.state !== 'running') return;
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}
