import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { packagePath } from '../config/paths.js';

/**
 * Ships ONNX Runtime's CPU build inside `dist/`. As an ordinary dependency its install script would fetch CUDA
 * libraries from outside npm, and fail the install of everyone who is offline.
 */
export function copyOnnxRuntime(): void {
  const target = packagePath('dist/vendor/onnxruntime-node');
  for (const part of ['dist', `bin/napi-v6/${process.platform}/${process.arch}`]) {
    // A running server has these libraries mapped, and the version is pinned.
    if (existsSync(`${target}/${part}`)) continue;
    cpSync(packagePath(`node_modules/onnxruntime-node/${part}`), `${target}/${part}`, { recursive: true });
  }
  writeFileSync(`${target}/package.json`, JSON.stringify({ type: 'commonjs', main: 'dist/index.js' }));
}
