import { readPerson } from '../../understanding/slots/person.js';

export interface Host {
  name: string;
  email: string;
}

export const withoutTitle = (name: string): string => String(readPerson(name)[0]?.value ?? name);
