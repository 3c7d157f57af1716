import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../../config/paths.js';
import { Problem } from '../../contract/problem.js';
import type { CallerKind } from '../access/callers.js';
import { SESSION_COOKIE } from '../access/session-cookie.js';
import type { Route } from './route.js';

const PATH_PARAMETER = /[:*](\w+)/g;

const bearer = (description: string): object => ({ type: 'http', scheme: 'bearer', description });
const cookie = (description: string): object => ({ type: 'apiKey', in: 'cookie', name: SESSION_COOKIE, description });

const SECURITY_SCHEMES: Partial<Record<CallerKind, object>> = {
  customer: bearer("The conversation's token"),
  terminal: bearer('A terminal key'),
  device: bearer('A device key'),
  monitor: bearer('The metrics token'),
  clerk: cookie("A clerk's or a manager's session"),
  manager: cookie("A manager's session"),
};

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

function parametersOf({ path, query }: Route): object[] {
  const { properties = {}, required = [] } = query ? schemaOf(query, 'input') : {};
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function successOf({ status, answer, produces }: Route): object {
  if (!answer && !produces) return { [status ?? 204]: { description: 'Done' } };
  const content = { [produces ?? 'application/json']: answer ? { schema: schemaOf(answer, 'output') } : {} };
  return { [status ?? 200]: { description: 'The answer', content } };
}

function operationOf(route: Route): object {
  const { summary, callers, body } = route;
  return {
    summary,
    description: `Callers: ${callers.join(', ')}.`,
    security: callers.map((kind) => (kind in SECURITY_SCHEMES ? { [kind]: [] } : {})),
    parameters: parametersOf(route),
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: schemaOf(body, 'input') } },
    },
    responses: { ...successOf(route), default: { $ref: '#/components/responses/Problem' } },
  };
}

export function describeApi(routes: readonly Route[]): Record<string, unknown> {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.path.replace(PATH_PARAMETER, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  const problem = { 'application/problem+json': { schema: schemaOf(Problem, 'output') } };
  return {
    openapi: '3.1.0',
    info: { title: 'Sportello', version, description },
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: { Problem: { description: 'The call was refused or failed', content: problem } },
    },
  };
}
