paths:
  /replays:
    get:
      operationId: listReplays
      summary: List replays, newest first
      parameters:
        - {name: status, in: query, schema: {type: string, enum: [queued, analysed, rejected]}}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/ReplayPage'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /replays/{sha256}/retry:
    post:
      operationId: retryReplay
      summary: Queue a rejected replay again
      parameters: [{name: sha256, in: path, schema: {type: string, pattern: '^[0-9a-f]{64}$'}, required: true}]
      responses:
        '202': {description: Queued., content: {application/json: {schema: {$ref: '#/components/schemas/Replay'}}}}
        '404':
          description: No such replay.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: The replay is not rejected.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Replay:
      type: object
      required: [sha256, name, size, status, game, match, received_at]
      properties:
        sha256: {type: string}
        name: {type: string, description: What the sender called it; may be empty.}
        size: {type: integer, description: Bytes.}
        status: {type: string, enum: [queued, analysed, rejected]}
        reason: {type: string, description: Why it was rejected.}
        warnings:
          type: array
          items: {type: string}
          description: What was odd about an analysed replay, such as a desync.
        game: {type: [string, 'null'], description: Null until analysed.}
        match: {type: [string, 'null'], description: The match's id; null until analysed.}
        received_at: {type: string, format: date-time}
        removed: {$ref: '#/components/schemas/Removal'}
    ReplayPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Replay'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
