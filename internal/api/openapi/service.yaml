openapi: 3.1.0
info:
  title: Hindsight review API
  version: '1'
  description: Cases, rulings and replays.
servers:
  - url: /api/v1
paths:
  /openapi.json:
    get:
      operationId: getOpenAPI
      summary: This document
      responses:
        '200': {description: The document., content: {application/json: {schema: {type: object}}}}
        default: {$ref: '#/components/responses/Problem'}
  /healthz:
    servers: [{url: /}]
    get:
      operationId: health
      summary: Whether the process is alive
      responses:
        '200': {description: It is., content: {text/plain: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
  /readyz:
    servers: [{url: /}]
    get:
      operationId: ready
      summary: Whether Postgres and NATS answer
      responses:
        '200': {description: Both do., content: {text/plain: {schema: {type: string}}}}
        '503':
          description: One does not.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /metrics:
    servers: [{url: /}]
    get:
      operationId: metrics
      summary: Prometheus metrics
      responses:
        '200': {description: The metrics., content: {text/plain: {schema: {type: string}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: A personal token. An operation names the lowest role that may call it.}
    machine: {type: http, scheme: bearer, description: The token of a machine. An operation names the scope that it needs.}
    link: {type: http, scheme: bearer, description: 'The secret of a link, which admits to its one match.'}
    session: {type: apiKey, in: cookie, name: hindsight_session, description: A signed-in browser. An operation names the lowest role that may call it.}
  parameters:
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 50}}
    cursor: {name: cursor, in: query, schema: {type: string}, description: The next of the previous page.}
  responses:
    Problem:
      description: 400 a malformed request, 401 no valid token or session, 403 too low a role, a missing scope or a cross-origin write, 404 no such thing, 413 a body over 64 KiB, 503 the database is unavailable.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
  schemas:
    Problem:
      type: object
      description: RFC 9457.
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: 'The cause, fit to show to the caller.'}
    IDScope:
      type: string
      enum: [account, match]
      description: 'account: the id is the same person in every match of the game. match: it means nothing outside its match.'
