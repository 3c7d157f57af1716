import type { Request, RequestHandler, Response } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { packagePath } from '../../config/paths.js';
import { PAGES, SCREEN_API } from '../../contract/screen.js';
import { Refusal } from '../../engine/refusal.js';
import { type Route, route } from '../http/route.js';

const PUBLIC_GET = { method: 'get', callers: ['anyone'] } as const;

const pageOf = (bundle: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="robots" content="noindex">
<title>Sportello</title>
<link rel="icon" href="/theme/logo">
<link rel="stylesheet" href="/theme/colours.css">
<link rel="stylesheet" href="/assets/${bundle}.css">
<script type="module" src="/assets/${bundle}.js"></script>
</head>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;

let assets: RequestHandler | undefined;

function sendAsset(request: Request, response: Response): Promise<void> {
  const serve = assets ?? expressStaticGzip(packagePath('dist/web'), { serveStatic: { acceptRanges: false } });
  assets = serve;
  // Kept, but checked by its ETag at every use, so that an upgrade reaches each kiosk.
  response.setHeader('Cache-Control', 'no-cache');
  return new Promise((resolve, reject) => {
    serve(request, response.once('close', resolve), () => {
      response.removeHeader('Content-Encoding');
      reject(new Refusal(404, 'There is no such file.'));
    });
  });
}

export const pageRoutes: Route[] = [
  ...Object.entries(PAGES).map(([bundle, path]) =>
    route({ ...PUBLIC_GET, path, summary: `The ${bundle} page`, produces: 'text/html', handle: () => pageOf(bundle) }),
  ),
  route({
    ...SCREEN_API.screen,
    handle: ({ caller, services: { screens } }) => ({
      ...screens.screen,
      inspector: screens.screen.inspector && caller.kind !== 'anyone',
    }),
  }),
  route({
    ...PUBLIC_GET,
    path: '/theme/colours.css',
    summary: 'The configured colours',
    produces: 'text/css',
    handle: ({ services }) => services.screens.stylesheet,
  }),
  route({
    ...PUBLIC_GET,
    path: '/theme/logo',
    summary: 'The configured logo',
    produces: 'image/*',
    handle: ({ response, services: { screens } }) => {
      response.type(screens.logo.extension).send(screens.logo.bytes);
    },
  }),
  route({
    ...PUBLIC_GET,
    path: '/assets/:file',
    summary: "A page's script, styles or font",
    produces: '*/*',
    handle: ({ params, request, response }) => {
      // An encoded slash would reach the compiler's output beside the bundles.
      if (!/^\w[\w.-]*$/.test(params.file)) throw new Refusal(404, 'There is no such file.');
      return sendAsset(request, response);
    },
  }),
];
