import type { Enquiry, Finding } from '../dialogue/finding.js';

export interface Knowledge {
  consult(enquiry: Enquiry): Promise<Finding>;
  close(): Promise<void>;
}
