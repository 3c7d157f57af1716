import { extname } from 'node:path';
import type { Outline } from './outline.js';

// Each reader imports its library on first use, so that a start with nothing new to read loads none of them.
type Reader = (bytes: Buffer) => Promise<Outline>;

const FRONT_MATTER = /^\s*---\s+[\w-]+:.*?[\r\n]---\s/s;

async function decode(bytes: Buffer): Promise<string> {
  const { default: declaredEncoding } = await import('html-encoding-sniffer');
  // Node's own decoder reads Windows-1252 as Latin-1, which loses the euro sign.
  const { TextDecoder } = await import('@exodus/bytes/encoding-lite.js');
  try {
    return new TextDecoder(declaredEncoding(bytes, { defaultEncoding: 'UTF-8' }), { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text; save it as UTF-8');
  }
}

const fromHtml = async (html: string): Promise<Outline> => (await import('./html.js')).outlineOfHtml(html);

export async function outlineOfExtractedText(text: string): Promise<Outline> {
  if (text.includes('\0')) throw new Error('it is not UTF-8 text; save it as UTF-8');
  const [{ outlineOfText }, { separateWords }] = await Promise.all([
    import('./plain-text.js'),
    import('./run-together.js'),
  ]);
  return outlineOfText(separateWords(text));
}

async function readMarkdown(bytes: Buffer): Promise<Outline> {
  const { marked } = await import('marked');
  return fromHtml(await marked.parse((await decode(bytes)).replace(FRONT_MATTER, '')));
}

async function readPdf(bytes: Buffer): Promise<Outline> {
  const { extractText, getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const text = (await extractText(pdf).finally(() => pdf.loadingTask.destroy())).text.join('\n');
  if (!text.trim()) throw new Error('it has no text; if it is a scan, run it through OCR first');
  return outlineOfExtractedText(text);
}

async function readWord(buffer: Buffer): Promise<Outline> {
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value } = await mammoth
    .convertToHtml({ buffer }, { convertImage, styleMap: "p[style-name='Title'] => h1" })
    .catch((cause) => {
      throw new Error('it is damaged, protected by a password, or not a Word file', { cause });
    });
  return fromHtml(value);
}

const readHtml: Reader = async (bytes) => fromHtml(await decode(bytes));

const READERS: Record<string, Reader> = {
  '.md': readMarkdown,
  '.markdown': readMarkdown,
  '.txt': async (bytes) => outlineOfExtractedText(await decode(bytes)),
  '.html': readHtml,
  '.htm': readHtml,
  '.pdf': readPdf,
  '.docx': readWord,
  '.csv': async (bytes) => (await import('./question-table.js')).outlineOfQuestionTable(await decode(bytes)),
};

/** The reader for a file's name. Errors here and in the readers are worded for the operator. */
export function readerFor(name: string): Reader {
  const reader = READERS[extname(name).toLowerCase()];
  if (!reader) throw new Error(`its format is none of ${Object.keys(READERS).join(' ')}`);
  return reader;
}
