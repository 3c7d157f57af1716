import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { readerFor } from '../../src/knowledge/reading/formats.js';
import { separateWords } from '../../src/knowledge/reading/run-together.js';

const read = (name: string, content: string | Buffer) => readerFor(name)(Buffer.from(content));
const texts = async (name: string, content: string | Buffer) =>
  (await read(name, content)).blocks.map(({ text }) => text);

function pdfOf(lines: string[]) {
  const stream = `BT /F1 10 Tf 14 TL 40 800 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  return `%PDF-1.4\n${objects.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

function wordFileOf(paragraphs: [style: string, text: string][]) {
  const body = paragraphs.map(
    ([style, text]) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`,
  );
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join('')}</w:body></w:document>`;
  return new JSZip().file('word/document.xml', xml).generateAsync({ type: 'nodebuffer' });
}

const GYM = {
  title: 'Gym rules',
  blocks: [{ headings: ['Lockers'], text: 'Lockers are emptied every night.', isItem: false }],
};

describe('reading a document', () => {
  it.each([
    ['a.md', '---\nauthor: x\n---\n# Gym rules\n\n## Lockers\n\nLockers are **emptied**\nevery night.'],
    ['a.TXT', 'Gym rules\r\n\r\nLockers\r\nLockers are emptied\r\nevery night.\r\n'],
    ['a.txt', Buffer.from('\ufeffGym rules\nLockers\nLockers are emptied every night.', 'utf16le')],
    [
      'a.html',
      '<title>Gym rules</title><nav>Home</nav><h2>Lockers</h2><p>Lockers are <b>emptied</b> every&nbsp;night.<script>x()</script>',
    ],
    ['a.pdf', pdfOf(['Gym rules', 'Lockers', 'Lockers are emptied', 'every night.'])],
  ])('finds the same structure in %s', async (name, content) => {
    expect(await read(name, content)).toEqual(GYM);
  });

  it('finds it in a Word file too', async () => {
    const file = await wordFileOf([
      ['Heading1', 'Gym rules'],
      ['Heading2', 'Lockers'],
      ['Normal', 'Lockers are emptied every night.'],
    ]);
    expect(await read('a.docx', file)).toEqual(GYM);
  });

  it('names the columns in each row of a table', async () => {
    const table = '| Box | Holds |\n| - | - |\n| small | 5 kg |\n| large | 30 kg |';
    expect(await texts('a.md', table)).toEqual(['Box: small; Holds: 5 kg. Box: large; Holds: 30 kg.']);
  });

  it('keeps the euro sign of a page that declares a Windows encoding', async () => {
    const page = Buffer.from('<meta charset="windows-1252"><p>It costs \x80 5.', 'latin1');
    expect(await texts('a.html', page)).toEqual(['It costs € 5.']);
  });

  it('reads questions and answers as a spreadsheet saves them', async () => {
    const csv = '\ufeffOur FAQ;\r\n;\r\nAnswer;Question\r\n"Yes; until 9, daily.";Is the pool open?\r\n';
    expect((await read('a.csv', csv)).blocks).toEqual([
      { headings: ['Is the pool open?'], text: 'Yes; until 9, daily.', isItem: false },
    ]);
  });

  it.each([
    ['a.csv', 'name,email\nA,b', /"question" and "answer"/],
    ['a.csv', 'question,answer\nOpen?,Yes, but not on Sundays', /row 2 has more cells/],
    ['a.csv', 'question,answer\nOpen?,Yes\n,No', /row 3 has an answer but no question/],
    ['a.txt', Buffer.from('caf\xe9 au lait', 'latin1'), /save it as UTF-8/],
    ['a.pdf', pdfOf([]), /scan/],
    ['a.pdf', 'not a PDF', /Invalid PDF/],
    ['a.docx', 'not a Word file', /damaged/],
  ])('names what is wrong with %s', async (name, content, cause) => {
    await expect(read(name, content)).rejects.toThrow(cause);
  });
});

describe('words run together', () => {
  it('are separated', () => {
    expect(separateWords('The companypays forthe damage,unless it is old.Claims follow.')).toBe(
      'The company pays for the damage, unless it is old. Claims follow.',
    );
  });

  it('are told from real words, names and addresses', () => {
    const text =
      'The ineligible policyholder of PosteMobile writes to claimsoffice@example.com or www.ourclaims.example.';
    expect(separateWords(text)).toBe(text);
  });
});
