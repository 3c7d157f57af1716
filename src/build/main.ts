// The steps of `npm run build` that follow the compiler.
import { chmodSync, writeFileSync } from 'node:fs';
import { packagePath } from '../config/paths.js';
import { copyOnnxRuntime } from './onnx-runtime.js';
import { buildGazetteer } from './places.js';
import { buildPages } from './web.js';

copyOnnxRuntime();
buildGazetteer();
buildPages();
chmodSync(packagePath('dist/cli/main.js'), 0o755);
writeFileSync(packagePath('dist/.built'), '');
