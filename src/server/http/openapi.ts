import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { brand, version } from 'virtual:brand';
import type { Route } from './route.ts';

const json = (schema: object): object => ({ 'application/json': { schema } });

const REFUSAL = {
  description: 'A refusal: `error` is its code, and `message` names the cause.',
  content: json({
    type: 'object',
    required: ['error', 'message'],
    properties: { error: { type: 'string' }, message: { type: 'string' } },
  }),
};

function operationOf({ method, path, summary, who, input }: Route): object {
  // A check that is written as code has no form in JSON Schema.
  const schema: JsonSchema | undefined =
    input &&
    toJsonSchema(input, { errorMode: 'ignore', typeMode: 'input', target: 'draft-2020-12' });
  const inPath = (path.match(/(?<=:)\w+/g) ?? []).map((name) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries((method === 'GET' && schema?.properties) || {}).map(
    ([name, each]) => ({
      name,
      in: 'query',
      required: schema!.required?.includes(name),
      schema: each,
    }),
  );
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    ...(schema && method !== 'GET' && { requestBody: { required: true, content: json(schema) } }),
    ...(who !== 'anyone' && { security: [{ session: [] }] }),
    responses: { 200: { description: 'Done.' }, '4XX': REFUSAL },
  };
}

/** Made from the schemas that check the requests. */
export function openApiOf(routes: Route[], cookie: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = `/api${route.path.replace(/:(\w+)/g, '{$1}')}`;
    (paths[path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: brand.name, version },
    paths,
    components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: cookie } } },
  };
}
