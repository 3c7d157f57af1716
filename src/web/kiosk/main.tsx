import { mount } from '../shared/screen.js';
import { Kiosk } from './kiosk.js';

mount(Kiosk);
